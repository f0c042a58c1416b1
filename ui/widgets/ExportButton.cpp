#include "ui/widgets/ExportButton.h"

#include "ui/widgets/Controls.h"
#include "ui/widgets/Exporter.h"

#include <QAbstractScrollArea>
#include <QEvent>
#include <QMenu>
#include <QShortcut>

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
    connect(menu, &QMenu::aboutToHide, this, [this] { copy_->setEnabled(true); });
    connect(menu, &QMenu::aboutToShow, this, [this, source] {
        const bool hasContent = source().has_value();
        copy_->setEnabled(hasContent);
        save_->setEnabled(hasContent);
    });
    setMenu(menu);
    setPopupMode(InstantPopup);
    setAutoRaise(true);
    setIcon(maximin::icon(QStringList{"export-table", "export-figure", "export"}[static_cast<int>(subject_)]));
    retranslate();
}

ExportButton::ExportButton(Workspace& workspace, std::function<std::optional<Table>()> source)
    : subject_(Subject::Table)
{
    offer(workspace, std::move(source));
}

ExportButton::ExportButton(Workspace& workspace, std::function<std::optional<Figure>()> source)
    : subject_(Subject::Figure)
{
    offer(workspace, std::move(source));
}

ExportButton::ExportButton(Workspace& workspace, std::function<std::optional<Report>()> source)
    : subject_(Subject::Text)
{
    offer(workspace, std::move(source));
}

void ExportButton::attachTo(QWidget* widget)
{
    new QShortcut(QKeySequence::Copy, widget, copy_, &QAction::trigger, Qt::WidgetShortcut);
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
    const QStringList words[] = {{tr("Copy table"), tr("Export table…"), tr("Copy or export the table")},
                                 {tr("Copy figure"), tr("Export figure…"), tr("Copy or export the figure")},
                                 {tr("Copy all"), tr("Export all…"), tr("Copy or export the whole text")}};
    const QStringList& own = words[static_cast<int>(subject_)];
    copy_->setText(own[0]);
    save_->setText(own[1]);
    setText(tr("Export") + " ▾");
    setToolTip(own[2]);
    setAccessibleName(toolTip());
}

} // namespace maximin
