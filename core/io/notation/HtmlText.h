#pragma once

#include <QString>

namespace maximin {

struct HtmlTag {
    QString name; ///< In lower case, with the slash of an end tag; empty for a comment, a script or a style
    QStringView attributes;
    qsizetype start = 0;
    qsizetype end = 0;

    /// The value of colspan or rowspan.
    [[nodiscard]] int span(QStringView attribute) const;
};

/// The first tag from an offset on. Where there is none, it starts and ends at the end of the text.
[[nodiscard]] HtmlTag nextTag(QStringView html, qsizetype from);

/// The text of a cell. Markup that changes the meaning of digits leaves a mark, so that 2³ cannot pass for 23.
class HtmlText {
public:
    void addText(QStringView html);
    void addTag(const HtmlTag& tag);
    [[nodiscard]] QString shown() const { return text_.simplified(); }

private:
    void add(QChar character);

    QString text_;
    bool endsInDigit_ = false;
    bool broken_ = false; ///< A line or a block has ended since the last character
};

} // namespace maximin
