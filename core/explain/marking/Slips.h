#pragma once

#include "core/explain/worksheets/Worksheet.h"
#include "core/grading/marking/MarkedWork.h"
#include "core/report/Report.h"

namespace maximin {

/// The first step that was answered wrongly or shown. Null if there is none.
[[nodiscard]] const WorksheetStep* firstSlipIn(const Worksheet& sheet);
/// Those of a step's blanks where the last answer has another number than the key.
[[nodiscard]] std::vector<std::size_t> wrongBlanks(const WorksheetStep& step);
/// What was asked, what was entered, and the diagnosis.
[[nodiscard]] Text describeSlip(const Voice& voice, const WorksheetStep& step);

struct SheetInView {
    Blocks blocks;
    std::optional<std::size_t> firstSlip; ///< The block with its diagnosis, which stands above its board
};

/// The boards, with every slip in red and the first one boxed.
[[nodiscard]] SheetInView showSlips(const Voice& voice, Worksheet sheet);

struct ClassMistake {
    QString kind;
    QStringList students;
};

/// The most frequent first. A student counts once for each kind.
[[nodiscard]] std::vector<ClassMistake> classMistakes(const std::vector<MarkedWork>& works);
/// A heading and a paragraph for each kind; nothing if there is none.
[[nodiscard]] Blocks describeClassMistakes(const Voice& voice, const std::vector<MarkedWork>& works);
/// The same as a table.
[[nodiscard]] Blocks tabulateClassMistakes(const Voice& voice, const std::vector<MarkedWork>& works);

} // namespace maximin
