#pragma once

#include "core/documents/archive/Archive.h"
#include "core/documents/archive/Script.h"

#include <QHash>

namespace maximin {

/// What the styles of an OpenDocument file do to the meaning of a text.
class OpenStyles {
public:
    struct Style {
        Script script = Script::None;
        bool hidden = false;
        bool struck = false;
    };

    /// Heeds the element that has just started, if it is a part of a style.
    void note(const XmlPart& part);
    /// The style of the element that has just started.
    [[nodiscard]] Style of(const XmlPart& part) const;

private:
    QHash<QString, Style> styles_;
    QString open_;
};

} // namespace maximin
