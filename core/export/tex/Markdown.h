#pragma once

#include "core/report/Report.h"

class QIODevice;

namespace maximin {

/// GitHub's Markdown, with each figure inside it as an SVG image. Figures need a QGuiApplication.
void writeMarkdown(const Report& report, QIODevice& device, const Watch& watch = {});

} // namespace maximin
