#pragma once

#include "core/documents/office/ContentsBuilder.h"

#include <QRegularExpression>

namespace maximin {

// The readers of the formats that have paragraphs and tables. Each may throw a `ReadError`.

// The text as it shows with all changes accepted, without headers and notes. `path` is that of the main part.
void addDocx(Archive& archive, const QString& path, ContentsBuilder& builder);
void addOdt(Archive& archive, ContentsBuilder& builder);

/// A page, or a piece of one from the clipboard, as a browser shows it.
void addHtml(const QString& html, ContentsBuilder& builder, const Watch& watch);
void addNotebook(const QString& json, ContentsBuilder& builder, const Watch& watch);

// Each of these takes valid UTF-16 whose lines end in \n. `line` is the number of the first.
void addLatex(QStringView text, int line, ContentsBuilder& builder, const Watch& watch);
void addMarkdown(QStringView text, int line, ContentsBuilder& builder, const Watch& watch);
void addListing(QStringView text, int line, ContentsBuilder& builder);

/// Makes a text fit for the functions above.
[[nodiscard]] QString tidiedSource(QString text);
/// Qt would check the whole of the text again for each match.
[[nodiscard]] QRegularExpressionMatch nextMatch(const QRegularExpression& pattern, QStringView tidied, qsizetype from);

} // namespace maximin
