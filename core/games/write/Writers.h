#pragma once

#include "core/math/Watch.h"
#include "core/project/Project.h"

#include <QStringList>

class QIODevice;

namespace maximin {

/// Stands over the row names, and tells the reader that even numbers beside it are names.
inline constexpr char cornerLabel[] = "A\\B";

/// The names on one line each. A last name that the reader would drop as a margin, such as "Max", gets an apostrophe.
[[nodiscard]] QStringList tableNames(const Problem& problem, Player player);

void writeCourseText(const Project& project, QIODevice& device, const Watch& watch);
void writeGameCsv(const Project& project, QIODevice& device, const Watch& watch);
void writeGameXlsx(const Project& project, QIODevice& device, const Watch& watch);
void writeNfg(const Project& project, QIODevice& device, const Watch& watch);
void writeLp(const Project& project, QIODevice& device, const Watch& watch);

} // namespace maximin
