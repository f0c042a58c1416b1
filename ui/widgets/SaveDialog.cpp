#include "ui/widgets/SaveDialog.h"

#include <QMessageBox>
#include <QRegularExpression>

namespace maximin {

namespace {

QString extensionOf(const QString& filter)
{
    return filter.section("*.", -1).chopped(1);
}

} // namespace

SaveDialog::SaveDialog(QWidget* parent, const QString& title, const QString& folder, const QString& name,
                       const QStringList& filters)
    : QFileDialog(parent, title, folder)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setAcceptMode(AcceptSave);
    setNameFilters(filters);
    setDefaultSuffix(extensionOf(filters.front()));
    selectFile(name);
    connect(this, &QFileDialog::filterSelected, this,
            [this](const QString& filter) { setDefaultSuffix(extensionOf(filter)); });
    connect(this, &QDialog::accepted, this, &SaveDialog::completeName);
}

void SaveDialog::completeName()
{
    QString path = selectedFiles().front();
    // Qt adds the default suffix only to a name with no dot in it.
    if (std::ranges::none_of(nameFilters(), [&](const QString& filter) {
            return extensionOf(filter) == QFileInfo(path).suffix().toLower();
        })) {
        path += (path.endsWith(u'.') ? "" : ".") + defaultSuffix();
        QMessageBox question(QMessageBox::Warning, windowTitle(),
                             tr("“%1” already exists. Replace it?").arg(QFileInfo(path).fileName()),
                             QMessageBox::Yes | QMessageBox::No, parentWidget());
        question.setTextFormat(Qt::PlainText);
        question.setDefaultButton(QMessageBox::No);
        if (QFileInfo::exists(path) && question.exec() != QMessageBox::Yes)
            return;
    }
    emit chosen(path);
}

QString fitForFileName(QString words)
{
    static const QRegularExpression forbidden(R"([\\/:*?"<>|])");
    return words.replace(forbidden, " ");
}

void askForFormat(QWidget* parent, const QString& folder, const QString& title, const QString& name,
                  const std::function<bool(const Format&)>& suits,
                  const std::function<void(const QString& path, const Format&)>& take)
{
    QStringList filters;
    for (const Format& format : formats()) {
        if (suits(format))
            filters << format.extension.toUpper() + " (*." + format.extension + u')';
    }
    auto* dialog = new SaveDialog(parent, title, folder, name, filters);
    QObject::connect(dialog, &SaveDialog::chosen, dialog,
                     [take](const QString& path) { take(path, *formatByExtension(QFileInfo(path).suffix())); });
    dialog->open();
}

} // namespace maximin
