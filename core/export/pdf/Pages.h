#pragma once

#include "core/export/pdf/Strip.h"

class QPagedPaintDevice;

namespace maximin {

struct PagePlace {
    int page = 0;   ///< Counted from 0
    double top = 0; ///< As a share of the page's height
};

/// A report laid out on A4 pages. It belongs to the thread that made it, and needs a QGuiApplication.
class Pages {
public:
    explicit Pages(const Report& report, const Watch& watch = {});

    [[nodiscard]] int count() const { return static_cast<int>(pages_.size()); }
    /// Where the first heading with this anchor starts.
    [[nodiscard]] std::optional<PagePlace> placeOf(const QString& anchor) const;
    /// Paints a page, counted from 0, with its white paper, scaled into `sheet`.
    void paint(QPainter& painter, int page, const QRectF& sheet) const;

private:
    Paper paper_;
    bool hasTitlePage_;
    std::vector<Strips> pages_;
    std::vector<Text> footers_;
};

/// Sets the device to A4 with no margins, and prints the pages that `order` lists, counted from 0.
void printPages(const Pages& pages, QPagedPaintDevice& device, const std::vector<int>& order, const Watch& watch = {});

} // namespace maximin
