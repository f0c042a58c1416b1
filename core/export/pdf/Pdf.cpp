#include "core/export/pdf/Pdf.h"

#include "core/export/pdf/Pages.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPdfWriter>

#include <numeric>

namespace maximin {

namespace {

void printFigure(const Figure& figure, QPdfWriter& writer)
{
    constexpr double width = 165 * dotsPerMillimetre;
    constexpr double margin = 2 * dotsPerMillimetre;
    const Strip strip = figureStrip(figure, width - 2 * margin);
    const QPageSize size(QSizeF(width, strip.height + 2 * margin) / dotsPerPoint, QPageSize::Point, {},
                         QPageSize::ExactMatch);
    writer.setPageLayout({size, QPageLayout::Portrait, {}});
    QPainter painter;
    if (painter.begin(&writer))
        paintStrips(painter, {strip}, {margin, margin});
}

} // namespace

void writePdf(const Report& report, QIODevice& device, const Watch& watch)
{
    constexpr double pointsPerInch = 72;
    QPdfWriter writer(&device);
    writer.setResolution(qRound(pointsPerInch * dotsPerPoint));
    writer.setTitle(report.title.plain());
    writer.setCreator(QCoreApplication::applicationName());
    if (report.blocks.size() == 1 && !report.titlePage && std::holds_alternative<Figure>(report.blocks.front()))
        return printFigure(std::get<Figure>(report.blocks.front()), writer);
    const Pages pages(report, watch);
    std::vector<int> all(pages.count());
    std::iota(all.begin(), all.end(), 0);
    printPages(pages, writer, all, watch);
}

} // namespace maximin
