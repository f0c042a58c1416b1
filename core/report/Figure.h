#pragma once

#include "core/report/Text.h"

#include <QByteArray>
#include <QPointF>

#include <optional>

namespace maximin {

/// A drawing in the coordinates of its data, with no size and no colours. Areas lie under curves, and curves under
/// markers; within a kind, later items lie on top.
struct Figure {
    enum class Weight { Thin, Normal, Bold, Heavy };
    enum class Dash { Solid, Dashed, Dotted, DashDotted };
    enum class Edge { Left, Right, Bottom };

    struct Axis {
        /// `None` draws neither ticks nor grid; `WholeNumbers` suits a count of steps.
        enum class Ticks { None, Automatic, WholeNumbers };

        double from = 0;
        double to = 1;
        Text title;
        bool logarithmic = false; ///< The range must then be positive
        Ticks ticks = Ticks::Automatic;
    };

    struct Curve {
        std::vector<QPointF> points;
        Tone tone = Tone::Plain;
        Weight weight = Weight::Normal;
        Dash dash = Dash::Solid;
        /// One of many alike: the index picks the colour in place of the tone. Curves of one series share it.
        std::optional<int> series;
        Text legend; ///< Empty for a curve that the legend leaves out
    };

    /// The band between two lines, both given from left to right, or the inside of `lower` alone.
    struct Area {
        std::vector<QPointF> lower;
        std::vector<QPointF> upper;
        Tone tone = Tone::Plain;
        Text legend;
        double strength = 1; ///< Of its shade, beside the usual
    };

    struct Marker {
        enum class Shape { Circle, Dot, Star, None };

        QPointF point;
        Tone tone = Tone::Plain;
        Text label; ///< Stands on the side where it hides least
        bool hollow = false;
        Shape shape = Shape::Circle; ///< With none, the label stands on the point itself
    };

    /// Stands outside the plot, for an axis without ticks. Labels never overlap: they move apart, and where the edge
    /// cannot hold them all, those of the lowest priority are left out.
    struct EdgeLabel {
        Edge edge = Edge::Left;
        double at = 0;
        Text text;
        int priority = 0;
        int row = 0;         ///< Below the plot, labels may stand in several rows
        bool hidden = false; ///< It only widens the margin, so that the plot stays still while a figure builds up
    };

    Text caption;
    Axis x;
    Axis y;
    QChar decimalMark = u'.';
    std::vector<Area> areas;
    std::vector<Curve> curves;
    std::vector<Marker> markers;
    std::vector<EdgeLabel> labels;
    /// The sentence that refers to the figure in a formal report. It holds `Text::ownNumber()`.
    Text mention;
    bool isToScale = false;  ///< A unit is as long on one axis as on the other
    bool listsSeries = true; ///< Otherwise something else tells what the series are
    QByteArray picture;      ///< A PNG or JPEG file that stands in place of the drawing
    QString anchor;          ///< As a heading's
};

} // namespace maximin
