#pragma once

class QTabWidget;
class QWidget;

namespace maximin {

/// Qt passes a request for layout up by one widget per turn of the event loop, and paints in between. This lets the
/// layouts of `window` come to rest first, so that a change is painted once.
void layOutBeforePainting(QWidget& window);

/// A `QTabWidget` repaints all of itself whenever a label on a page gets a new text. These tabs do not, so their own
/// size must not depend on their pages.
[[nodiscard]] QTabWidget* makeSteadyTabs(QWidget* parent);

} // namespace maximin
