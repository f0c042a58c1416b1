#include "ui/shell/OutlinedStyle.h"

#include "core/render/Colors.h"
#include "ui/shell/Theme.h"

#include <QApplication>
#include <QPainter>
#include <QStyleOption>

#include <algorithm>
#include <array>

namespace maximin {

namespace {

template <typename Option>
Option outlined(Option option, double strength)
{
    const Colors colors = Colors::of(option.palette);
    if (colors.paper.lightness() < colors.ink.lightness())
        option.palette.setColor(QPalette::Window, colors.wash(colors.ink, strength));
    return option;
}

constexpr double fieldStrength = 0.42;
constexpr double boxStrength = 0.7;

/// A list's box looks like the buttons beside it, which the style sheet makes flat.
void paintFlatPanel(const QStyleOption& option, QPainter& painter)
{
    const Colors colors = Colors::of(option.palette);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(option.state & QStyle::State_HasFocus ? colors.playerA : colors.wash(colors.muted, fieldStrength));
    painter.setBrush(option.state & QStyle::State_MouseOver ? colors.wash(colors.playerA, 0.08) : colors.paper);
    painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    painter.restore();
}

} // namespace

void OutlinedStyle::polish(QApplication* application)
{
    QProxyStyle::polish(application);
    // With each new style sheet Qt gives tables and menus the system's own fonts, which are small on Windows and
    // would not follow the zoom. Setting the common font drops them.
    QApplication::setFont(QApplication::font());
}

int OutlinedStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    constexpr std::array zoomed{PM_IndicatorWidth, PM_IndicatorHeight, PM_ExclusiveIndicatorWidth,
                                PM_ExclusiveIndicatorHeight, PM_ButtonIconSize};
    const int size = QProxyStyle::pixelMetric(metric, option, widget);
    return std::ranges::count(zoomed, metric) > 0
               ? std::max(size, qRound(size * QApplication::font().pointSizeF() / usualPoints))
               : size;
}

void OutlinedStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                                  const QWidget* widget) const
{
    const auto draw = [&](const QStyleOption& shown) { QProxyStyle::drawPrimitive(element, &shown, painter, widget); };
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    if (element == PE_PanelButtonCommand)
        paintFlatPanel(*option, *painter);
    else if (button && element == PE_IndicatorCheckBox)
        draw(outlined(*button, boxStrength));
    else if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option))
        draw(outlined(*frame, fieldStrength));
    else
        draw(*option);
}

void OutlinedStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                       const QWidget* widget) const
{
    const auto* box = qstyleoption_cast<const QStyleOptionSpinBox*>(option);
    if (!box)
        return QProxyStyle::drawComplexControl(control, option, painter, widget);
    const QStyleOptionSpinBox shown = outlined(*box, fieldStrength);
    QProxyStyle::drawComplexControl(control, &shown, painter, widget);
}

} // namespace maximin
