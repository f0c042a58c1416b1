#pragma once

#include "core/documents/ContentLine.h"
#include "core/documents/archive/Archive.h"
#include "core/documents/archive/Script.h"

#include <QHash>

namespace maximin {

/// What formatting does to the meaning of a text. What is not set is inherited.
struct TextStyle {
    std::optional<Script> script;
    std::optional<bool> hidden;
    std::optional<bool> struck;
    std::optional<bool> inSymbolFont;
    std::optional<bool> dashed; ///< Of a list
    std::optional<ContentKind> kind;
    std::optional<int> list; ///< Word's number for it; 0 is no list
    std::optional<int> level;

    /// Heeds the element of Word or OpenDocument that has just started.
    void note(const XmlPart& part);
    [[nodiscard]] TextStyle over(const TextStyle& outer) const;
};

/// The named styles of a Word or OpenDocument file.
class TextStyles {
public:
    /// Heeds the element that has just started, if it is a part of a style.
    void note(const XmlPart& part);
    [[nodiscard]] TextStyle named(QString name) const;
    /// The style of the OpenDocument element that has just started.
    [[nodiscard]] TextStyle of(const XmlPart& part) const { return named(part.attribute(u"style-name").toString()); }

private:
    QHash<QString, TextStyle> styles_;
    QHash<QString, QString> parents_;
    QString open_;
};

/// Whether the bullet of a list could be taken for a minus.
[[nodiscard]] bool isDashBullet(QStringView bullet);

} // namespace maximin
