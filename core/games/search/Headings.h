#pragma once

#include "core/documents/ContentLine.h"

#include <QRegularExpression>

namespace maximin {

/// What stands under one heading.
struct HeadedPart {
    QString title; ///< Empty for what comes before the first heading
    std::size_t firstLine = 0;
    std::size_t endLine = 0;
    bool isReport = false; ///< A task of one of our own reports
};

/// Puts games that stand side by side under their headings one below another, and gives a line of its own to a heading
/// that stands in the first column of a table. The lines keep their places.
[[nodiscard]] Contents unstacked(Contents contents);
/// Cuts at headings such as «Задача 2», and at sheets so named. The sections cover all the lines.
[[nodiscard]] std::vector<HeadedPart> sectionsOf(const Contents& contents);

/// Finds "Вариант 3", "Task No. 2" or "4-й вариант" anywhere. The word is its first group.
[[nodiscard]] const QRegularExpression& headingPattern();

} // namespace maximin
