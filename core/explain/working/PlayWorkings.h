#pragma once

#include "core/explain/working/Working.h"

namespace maximin {

// What comes of playing a zero-sum game: by the Brown–Robinson method, or by chance.
[[nodiscard]] Lesson workIterations(Working& working);
[[nodiscard]] Lesson workCharts(Working& working);
[[nodiscard]] Lesson workFrequencies(Working& working);
[[nodiscard]] Lesson workTriangle(Working& working);
[[nodiscard]] Lesson workFrequenciesOnLines(Working& working);
[[nodiscard]] Lesson workComparison(Working& working);
[[nodiscard]] Lesson workSpeed(Working& working);
[[nodiscard]] Lesson workExperiments(Working& working);

} // namespace maximin
