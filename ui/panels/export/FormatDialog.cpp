#include "ui/panels/export/FormatDialog.h"

#include <QFileDialog>

namespace maximin {

void askForFormat(QWidget* parent, const QString& folder, const QString& title, const QString& name,
                  const std::function<bool(const Format&)>& suits,
                  const std::function<void(const QString& path, const Format&)>& take)
{
    QStringList filters;
    std::vector<const Format*> offered;
    for (const Format& format : formats()) {
        if (suits(format)) {
            filters << format.extension.toUpper() + " (*." + format.extension + u')';
            offered.push_back(&format);
        }
    }
    auto* dialog = new QFileDialog(parent, title, folder);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(offered.front()->extension);
    dialog->selectFile(name);
    const auto chosen = [=] { return offered[std::max<qsizetype>(0, filters.indexOf(dialog->selectedNameFilter()))]; };
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog,
                     [=] { dialog->setDefaultSuffix(chosen()->extension); });
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog, [=](const QString& path) {
        const Format* typed = formatByExtension(QFileInfo(path).suffix());
        take(path, std::ranges::count(offered, typed) > 0 ? *typed : *chosen());
    });
    dialog->open();
}

} // namespace maximin
