#include "ui/panels/export/ExportButton.h"

#include "ui/panels/common/Controls.h"
#include "ui/panels/export/Exporter.h"

#include <QAbstractScrollArea>
#include <QEvent>
#include <QMenu>

namespace maximin {

template <typename Content>
void ExportButton::offer(Workspace& workspace, std::function<std::optional<Content>()> source)
{
    auto* exporter = new Exporter(workspace, this);
    auto* menu = new QMenu(this);
    copy_ = menu->addAction(maximin::icon("copy"), QString(), this, [exporter, source] {
        if (const auto content = source())
            exporter->copy(*content);
    });
    save_ = menu->addAction(maximin::icon("export"), QString(), this, [exporter, source] {
        if (const auto content = source())
            exporter->save(*content);
    });
    connect(menu, &QMenu::aboutToShow, this, [this, source] {
        const bool hasContent = source().has_value();
        copy_->setEnabled(hasContent);
        save_->setEnabled(hasContent);
    });
    setMenu(menu);
    setPopupMode(InstantPopup);
    setAutoRaise(true);
    setIcon(maximin::icon("export"));
    retranslate();
}

ExportButton::ExportButton(Workspace& workspace, std::function<std::optional<Table>()> source) : isForTable_(true)
{
    offer(workspace, std::move(source));
}

ExportButton::ExportButton(Workspace& workspace, std::function<std::optional<Figure>()> source) : isForTable_(false)
{
    offer(workspace, std::move(source));
}

void ExportButton::attachTo(QWidget* widget)
{
    widget->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(widget, &QWidget::customContextMenuRequested, this, [this, widget](QPoint place) {
        // A scroll area reports places in its viewport.
        const auto* area = qobject_cast<QAbstractScrollArea*>(widget);
        menu()->popup((area ? area->viewport() : widget)->mapToGlobal(place));
    });
}

void ExportButton::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange)
        retranslate();
    QToolButton::changeEvent(event);
}

void ExportButton::retranslate()
{
    copy_->setText(isForTable_ ? tr("Copy table") : tr("Copy figure"));
    save_->setText(isForTable_ ? tr("Export table…") : tr("Export figure…"));
    setToolTip(isForTable_ ? tr("Copy or export the table") : tr("Copy or export the figure"));
    setAccessibleName(toolTip());
}

} // namespace maximin
