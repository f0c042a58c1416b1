#pragma once

#include <QStringView>

#include <optional>

namespace maximin {

[[nodiscard]] constexpr bool endsLine(char16_t character)
{
    return (character >= u'\n' && character <= u'\r') || character == 0x85 || character == 0x2028 ||
           character == 0x2029;
}

/// A line of text, or several if a quoted cell spans them.
struct TextLine {
    QStringView text;
    int number = 0;
};

/// Yields the lines that hold something, without their comments. Blank lines and ruled ones are passed over.
class LineReader {
public:
    /// What becomes of a line that starts like "#2".
    enum class Numbered : bool { Comment, Kept };

    explicit LineReader(QStringView text, Numbered numbered = Numbered::Comment) : rest_(text), numbered_(numbered) {}

    [[nodiscard]] std::optional<TextLine> next();

private:
    [[nodiscard]] TextLine takeLine();

    QStringView rest_;
    Numbered numbered_;
    int number_ = 1;
};

/// "#2", after any spaces
[[nodiscard]] bool startsWithNumberSign(QStringView text);

/// Where the quoted cell that starts at `at` has its closing quote, or −1 if no such cell starts there.
[[nodiscard]] qsizetype closingQuote(QStringView text, qsizetype at);

} // namespace maximin
