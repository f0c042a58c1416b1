#include "ui/state/Preferences.h"

#include <QDir>
#include <QFileInfo>
#include <QGuiApplication>
#include <QRegularExpression>
#include <QScreen>
#include <QStandardPaths>

#include <algorithm>
#include <utility>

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

/// Keeps a copy of the file first. What is left can be read with no further check.
void dropDamaged(QSettings& store)
{
    const QString path = store.fileName();
    const bool isPlain = isPlainFile(path);
    QStringList damaged = store.allKeys();
    damaged.removeIf([&](const QString& key) { return isPlain && isSound(key, store.value(key)); });
    if (isPlain && damaged.isEmpty() && store.status() != QSettings::FormatError)
        return;
    QFile::remove(path + ".damaged");
    QFile::copy(path, path + ".damaged");
    for (const QString& key : damaged)
        store.remove(key);
    store.setValue(newsKey, true);
}

/// A small or a scaled screen has no room for the largest type.
int usualPresentationZoom()
{
    const QScreen* screen = QGuiApplication::primaryScreen();
    return std::clamp(screen ? screen->size().height() * 2 / 9 : 0, 100, 155);
}

} // namespace

Preferences::Preferences(const QString& folder)
    : folder_(folder), store_(QDir(folder).filePath("settings.ini"), QSettings::IniFormat)
{
    dropDamaged(store_);
    voice_ = Voice(languageByCode(store_.value("language").toString()).value_or(systemLanguage()),
                   {store_.value("fractions").toBool(), store_.value("places", NumberStyle().places).toInt()});
}

bool Preferences::takeNewsOfDamage()
{
    const bool wasDamaged = store_.contains(newsKey);
    if (wasDamaged)
        store_.remove(newsKey);
    return wasDamaged;
}

void Preferences::setLanguage(Language language)
{
    if (language == voice_.language())
        return;
    store_.setValue("language", codeOf(language));
    voice_ = Voice(language, voice_.style());
    emit languageChanged();
    emit voiceChanged();
}

void Preferences::setNumberStyle(NumberStyle style)
{
    if (style == voice_.style())
        return;
    store_.setValue("fractions", style.fractions);
    store_.setValue("places", style.places);
    voice_ = Voice(voice_.language(), style);
    emit voiceChanged();
}

bool Preferences::isAnswerShown() const
{
    return store_.value("answerShown", true).toBool();
}

void Preferences::rememberAnswerShown(bool shown)
{
    store_.setValue("answerShown", shown);
}

Appearance Preferences::appearance() const
{
    return static_cast<Appearance>(store_.value("appearance").toInt());
}

void Preferences::setAppearance(Appearance appearance)
{
    if (appearance == this->appearance())
        return;
    store_.setValue("appearance", static_cast<int>(appearance));
    emit appearanceChanged();
}

int Preferences::zoom(bool presenting) const
{
    const int stored = store_.value(presenting ? "presentationZoom" : "zoom").toInt();
    return stored > 0 ? std::clamp(stored, 70, 300) : presenting ? usualPresentationZoom() : 100;
}

void Preferences::rememberZoom(bool presenting, std::optional<int> percent)
{
    store_.setValue(presenting ? "presentationZoom" : "zoom", percent.value_or(0));
}

QStringList Preferences::recentFiles() const
{
    return store_.value("recentFiles").toStringList();
}

void Preferences::rememberFile(const QString& path)
{
    constexpr int mostRemembered = 8;
    QStringList files = QStringList{QFileInfo(path).absoluteFilePath()} + recentFiles();
    files.removeDuplicates();
    store_.setValue("recentFiles", files.mid(0, mostRemembered));
    rememberFolderOf(path);
}

QString Preferences::lastFolder() const
{
    return store_.value("lastFolder", QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)).toString();
}

void Preferences::rememberFolderOf(const QString& path)
{
    store_.setValue("lastFolder", QFileInfo(path).absolutePath());
}

} // namespace maximin
