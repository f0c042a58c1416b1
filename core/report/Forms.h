#pragma once

#include "core/report/Report.h"

namespace maximin {

/// The anchor of a heading that opens a form: a sheet of its own, with room in its tables for handwriting.
inline constexpr char formAnchor[] = "form";

/// Whether the report is a pile of forms.
[[nodiscard]] inline bool holdsForms(const Report& report)
{
    const auto* first = firstOf<Heading>(report);
    return first && first->anchor == formAnchor;
}

} // namespace maximin
