#include "ui/state/SettingsCheck.h"

#include "ui/state/Preferences.h"

#include <QDir>
#include <QRegularExpression>
#include <QSettings>

namespace maximin {

namespace {

constexpr auto newsKey = "wasDamaged";

bool isText(const QVariant& value)
{
    constexpr int longest = 32'767;
    return value.typeId() == QMetaType::QString && value.toString().size() <= longest;
}

bool isWithin(const QVariant& value, int least, int greatest)
{
    bool isNumber = false;
    const int number = value.toString().toInt(&isNumber);
    return isNumber && least <= number && number <= greatest;
}

/// A key that this version does not know may be a newer one's, so only its spelling is checked.
bool isSound(const QString& key, const QVariant& value)
{
    static const QRegularExpression name("^[A-Za-z][\\w/.-]*$");
    static const QRegularExpression flag("^(fractions|answerShown|session/modified|report/section\\d+)$");
    constexpr int mostZoom = 1000;
    constexpr int mostFiles = 100;
    if (flag.match(key).hasMatch())
        return value.toString() == "true" || value.toString() == "false";
    if (key == "language")
        return languageByCode(value.toString()).has_value();
    if (key == "places")
        return isWithin(value, 0, NumberStyle::mostPlaces);
    if (key == "zoom" || key == "presentationZoom")
        return isWithin(value, 0, mostZoom);
    if (key == "appearance")
        return isWithin(value, 0, static_cast<int>(Appearance::Dark));
    if (key == "geometry")
        return value.typeId() == QMetaType::QByteArray;
    if (key == "recentFiles")
        return (isText(value) || value.typeId() == QMetaType::QStringList) && value.toStringList().size() <= mostFiles;
    if (key == "lastFolder" || key == "session/path" || key.startsWith("report/"))
        return isText(value);
    return name.match(key).hasMatch();
}

/// Qt writes no zero bytes, and a crash of the system often leaves nothing else.
bool isPlainFile(const QString& path)
{
    constexpr qint64 mostBytes = 1 << 20;
    QFile file(path);
    return !file.open(QIODevice::ReadOnly) || (file.size() <= mostBytes && !file.readAll().contains('\0'));
}

} // namespace

QString withSoundSettings(const QString& folder)
{
    const QString path = QDir(folder).filePath("settings.ini");
    QSettings store(path, QSettings::IniFormat);
    const bool isPlain = isPlainFile(path);
    QStringList damaged = store.allKeys();
    damaged.removeIf([&](const QString& key) { return isPlain && isSound(key, store.value(key)); });
    if (isPlain && damaged.isEmpty() && store.status() != QSettings::FormatError)
        return folder;
    QFile::remove(path + ".damaged");
    QFile::copy(path, path + ".damaged");
    for (const QString& key : damaged)
        store.remove(key);
    store.setValue(newsKey, true);
    return folder;
}

bool takeNewsOfDamage(QSettings& store)
{
    if (!store.contains(newsKey))
        return false;
    store.remove(newsKey);
    return true;
}

} // namespace maximin
