#pragma once

#include <QStringView>

#include <optional>

namespace maximin {

/// A line of text, or several if a quoted cell spans them.
struct TextLine {
    QStringView text;
    int number = 0;
};

/// Yields the lines that hold something, without their comments. Blank lines and ruled ones are passed over.
class LineReader {
public:
    explicit LineReader(QStringView text) : rest_(text) {}

    [[nodiscard]] std::optional<TextLine> next();

private:
    [[nodiscard]] TextLine takeLine();

    QStringView rest_;
    int number_ = 1;
};

/// Where the quoted cell that starts at `at` has its closing quote, or −1 if no such cell starts there.
[[nodiscard]] qsizetype closingQuote(QStringView text, qsizetype at);

} // namespace maximin
