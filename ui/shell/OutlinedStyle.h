#pragma once

#include <QProxyStyle>

namespace maximin {

/// Fusion outlines a field or a check box in a darker shade of the window, which a dark palette swallows. This style
/// gives it a lighter window to start from.
class OutlinedStyle : public QProxyStyle {
public:
    OutlinedStyle() : QProxyStyle("Fusion") {}

    using QProxyStyle::polish;
    void polish(QApplication* application) override;
    /// Icons and ticks follow the zoom.
    [[nodiscard]] int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override;
};

} // namespace maximin
