#include "core/explain/charts/Thinning.h"

#include <cmath>

namespace maximin {

std::vector<Stretch> thinned(std::vector<Stretch> stretches, const Figure::Axis& axis, int columns)
{
    const auto columnOf = [&](StepCount step) {
        const auto x = static_cast<double>(step);
        return std::floor(columns * (axis.logarithmic ? std::log(x / axis.from) / std::log(axis.to / axis.from)
                                                      : (x - axis.from) / (axis.to - axis.from)));
    };
    std::vector<Stretch> joined;
    for (Stretch& stretch : stretches) {
        if (!joined.empty() && columnOf(joined.back().first) == columnOf(stretch.first))
            joined.back().append(stretch);
        else
            joined.push_back(std::move(stretch));
    }
    return joined;
}

std::vector<QPointF> lineThroughPeaks(const std::vector<Stretch>& stretches, const ExtentOf& extentOf)
{
    const auto middleOf = [&](std::size_t k) {
        const Extent<double> extent = extentOf(stretches[std::min(k, stretches.size() - 1)]);
        return extent.low + extent.high;
    };
    std::vector<QPointF> points;
    for (std::size_t k = 0; k < stretches.size(); ++k) {
        const Stretch& stretch = stretches[k];
        const Extent<double> extent = extentOf(stretch);
        // The order of the two is not known; following the trend keeps a smooth line smooth.
        const bool rises = middleOf(k + 1) > middleOf(k == 0 ? 0 : k - 1);
        points.emplace_back(static_cast<double>(stretch.first), rises ? extent.low : extent.high);
        if (stretch.last > stretch.first)
            points.emplace_back(static_cast<double>(stretch.last), rises ? extent.high : extent.low);
    }
    return points;
}

std::vector<QPointF> outline(const std::vector<Stretch>& stretches,
                             const std::function<double(const Stretch&)>& valueOf)
{
    std::vector<QPointF> points;
    for (const Stretch& stretch : stretches)
        points.emplace_back(static_cast<double>(stretch.first), valueOf(stretch));
    if (const Stretch& end = stretches.back(); end.last > end.first)
        points.emplace_back(static_cast<double>(end.last), valueOf(end));
    return points;
}

} // namespace maximin
