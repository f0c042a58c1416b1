#include "core/export/pdf/Pages.h"

#include "core/export/pdf/Lines.h"
#include "core/export/pdf/PageLayout.h"
#include "core/report/Forms.h"

#include <QPagedPaintDevice>
#include <QPainter>

#include <algorithm>

namespace maximin {

Pages::Pages(const Report& report, const Watch& watch)
    : paper_(Paper::of(report)), hasTitlePage_(report.titlePage.has_value())
{
    const Manuscript manuscript = manuscriptOf(report);
    pages_ = layOutPages(report, manuscript, Typesetter::Own, watch);
    // Loose sheets of a form must tell whose they are.
    Text owner;
    int number = 0;
    for (const Strips& page : pages_) {
        if (!page.empty() && page.front().anchor == formAnchor) {
            owner = std::get<Heading>(manuscript.pieces[*page.front().piece].content).text;
            number = 0;
        }
        footers_.push_back(Text::joined({owner, QString::number(++number)}, " · "));
    }
}

std::optional<PagePlace> Pages::placeOf(const QString& anchor) const
{
    for (int page = 0; page < count() && !anchor.isEmpty(); ++page) {
        double top = paper_.top;
        for (const Strip& strip : pages_[page]) {
            if (strip.anchor == anchor)
                return PagePlace{page, top / Paper::height};
            top += strip.height / dotsPerMillimetre;
        }
    }
    return std::nullopt;
}

void Pages::paint(QPainter& painter, int page, const QRectF& sheet) const
{
    painter.save();
    painter.fillRect(sheet, Qt::white);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(sheet.topLeft());
    painter.scale(sheet.width() / (Paper::width * dotsPerMillimetre),
                  sheet.height() / (Paper::height * dotsPerMillimetre));
    paintStrips(painter, pages_[page], QPointF(paper_.left, paper_.top) * dotsPerMillimetre);
    if (page > 0 || !hasTitlePage_) {
        const LineStyle style{fontInDots(paper_.isForm ? 9 : 12), paper_.textWidth() * dotsPerMillimetre,
                              Qt::AlignHCenter};
        paintStrips(painter, linesOf(footers_[page], style),
                    QPointF(paper_.left, Paper::height - 0.75 * paper_.bottom) * dotsPerMillimetre);
    }
    painter.restore();
}

void printPages(const Pages& pages, QPagedPaintDevice& device, const std::vector<int>& order, const Watch& watch)
{
    QPageLayout layout(QPageSize(QPageSize::A4), QPageLayout::Portrait, {});
    layout.setMode(QPageLayout::FullPageMode);
    device.setPageLayout(layout);
    QPainter painter;
    if (!painter.begin(&device))
        return;
    for (std::size_t k = 0; k < order.size(); ++k) {
        watch.report(static_cast<double>(k) / static_cast<double>(order.size()));
        if (k > 0)
            device.newPage();
        pages.paint(painter, order[k], QRectF(0, 0, device.width(), device.height()));
    }
}

} // namespace maximin
