#include "ui/dialogs/report/Printing.h"

#include "core/export/paper/Paper.h"
#include "core/export/pdf/Pages.h"
#include "ui/dialogs/report/ReportDialog.h"

#include <QPrintEngine>
#include <QPrinter>

#include <algorithm>

namespace maximin {

namespace {

std::vector<int> pagesToPrint(const QPrinter& printer, int count)
{
    const QPageRanges ranges = printer.pageRanges();
    const int copies = printer.supportsMultipleCopies() ? 1 : printer.copyCount();
    const int sets = printer.collateCopies() ? copies : 1;
    std::vector<int> order;
    for (int set = 0; set < sets; ++set) {
        for (int page = 0; page < count; ++page) {
            if (ranges.isEmpty() || ranges.contains(page + 1))
                order.insert(order.end(), copies / sets, page);
        }
    }
    if (printer.pageOrder() == QPrinter::LastPageFirst)
        std::ranges::reverse(order);
    return order;
}

/// The dialog of Qt 6.4 gives a list such as "2,5" both to us and to CUPS, which would then choose among the chosen.
void keepRangesFromCups(QPrinter& printer)
{
    const auto cupsOptions = static_cast<QPrintEngine::PrintEnginePropertyKey>(0xfe00);
    QStringList options = printer.printEngine()->property(cupsOptions).toStringList();
    if (const qsizetype place = options.indexOf("page-ranges"); place >= 0 && !printer.pageRanges().isEmpty()) {
        options.remove(place, 2);
        printer.printEngine()->setProperty(cupsOptions, options);
    }
}

} // namespace

Notice printReport(const Report& report, QPrinter& printer, const Watch& watch)
{
    if (const Text objection = objectOnPaper(report); !objection.isEmpty())
        return {Notice::Kind::Fault, objection.plain()};
    const Pages pages(report, watch);
    const std::vector<int> order = pagesToPrint(printer, pages.count());
    if (order.empty())
        return {Notice::Kind::Fault,
                ReportDialog::tr("Nothing was printed: the report ends on page %1.").arg(pages.count())};
    keepRangesFromCups(printer);
    printPages(pages, printer, order, watch);
    return printer.printerState() == QPrinter::Error
               ? Notice{Notice::Kind::Fault, ReportDialog::tr("The printer did not take the report.")}
               : Notice{Notice::Kind::Done, ReportDialog::tr("The report has been sent to the printer.")};
}

} // namespace maximin
