#pragma once

#include "core/documents/archive/Archive.h"

#include <QHash>

#include <vector>

namespace maximin {

/// An element of MathML or of Word's equations, or a piece of text if it has no name.
struct MathNode {
    QString name; ///< In lower case, without a prefix
    QString text; ///< For an element, its `val`, or the brackets of an `mfenced`
    std::vector<MathNode> children;
    QHash<QString, QString> settings; ///< Word keeps those of <m:d> in its <m:dPr>

    /// Takes a child as settings, or as a part if it shows.
    void add(MathNode child);
};

/// Reads the element that has just started.
[[nodiscard]] MathNode readMathNode(XmlPart& part);

/// An equation as it would be typed: "v = 7/12", "a11", "2^3". A matrix stands between these two marks, with tabs
/// between its cells and line breaks between its rows.
[[nodiscard]] QString linearText(const MathNode& node);
/// The same for the code of one of Word's fields. Empty if the field keeps its result as text.
[[nodiscard]] QString textOfField(QString code);
inline constexpr QChar matrixStart = u'\x02';
inline constexpr QChar matrixEnd = u'\x03';

} // namespace maximin
