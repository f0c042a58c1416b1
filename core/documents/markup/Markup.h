#pragma once

#include "core/documents/office/ContentsBuilder.h"
#include "core/math/Watch.h"

#include <QRegularExpression>

namespace maximin {

// Each of these takes valid UTF-16 whose lines end in \n, and throws a `ReadError`. `line` is the number of the first.
void addLatex(QStringView text, int line, ContentsBuilder& builder, const Watch& watch);
void addMarkdown(QStringView text, int line, ContentsBuilder& builder, const Watch& watch);
void addListing(QStringView text, int line, ContentsBuilder& builder);

/// Makes a text fit for the functions above.
[[nodiscard]] QString tidiedSource(QString text);
/// Qt would check the whole of the text again for each match.
[[nodiscard]] QRegularExpressionMatch nextMatch(const QRegularExpression& pattern, QStringView tidied, qsizetype from);

/// Reads a Jupyter notebook.
void addNotebook(const QString& json, ContentsBuilder& builder, const Watch& watch);

} // namespace maximin
