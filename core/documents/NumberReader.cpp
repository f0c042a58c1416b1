#include "core/documents/NumberReader.h"

#include "core/documents/ContentLine.h"
#include "core/math/Limits.h"

#include <QRegularExpression>

#include <algorithm>
#include <limits>

namespace maximin {

namespace {

/// ±(whole + digits × 10^exponent / denominator), with no arithmetic done yet. An empty part is absent.
struct Numeral {
    bool negative = false;
    std::string whole;
    std::string digits;
    std::string denominator;
    std::int64_t exponent = 0;
};

class Scanner {
public:
    explicit Scanner(QStringView text) : at_(text.utf16()), end_(at_ + text.size()) {}

    [[nodiscard]] bool atEnd() const { return at_ == end_; }

    bool take(std::u16string_view choices)
    {
        const bool found = at_ != end_ && choices.find(*at_) != std::u16string_view::npos;
        at_ += found ? 1 : 0;
        return found;
    }

    void skipSpaces()
    {
        while (at_ != end_ && QChar::isSpace(*at_))
            ++at_;
    }

    /// Whether the sign, if there is one, is a minus.
    bool takeSign() { return !take(u"+") && take(u"-−–—‐‑‒"); }

    std::string takeDigits()
    {
        std::string digits;
        while (isDigit(at_))
            digits += static_cast<char>(*at_++);
        return digits;
    }

    std::string takeGroupedDigits()
    {
        std::string digits = takeDigits();
        if (!digits.empty() && digits.size() <= 3 && digits[0] != '0') {
            while (atThousands()) {
                ++at_;
                digits += takeDigits();
            }
        }
        return digits;
    }

    /// ½ and its kin.
    bool takeVulgarFraction(Numeral& numeral)
    {
        if (atEnd() || QChar::decompositionTag(*at_) != QChar::Fraction)
            return false;
        const QStringList parts = QChar::decomposition(*at_++).split(u'⁄');
        numeral.digits = parts.value(0).toStdString();
        numeral.denominator = parts.value(1).toStdString();
        return !numeral.denominator.empty();
    }

private:
    [[nodiscard]] bool isDigit(const char16_t* place) const { return place < end_ && *place >= u'0' && *place <= u'9'; }

    [[nodiscard]] bool atThousands() const
    {
        if (end_ - at_ < 4 || QChar::category(*at_) != QChar::Separator_Space)
            return false;
        const bool mixedNumber = *at_ == u' ' && at_ + 4 < end_ && at_[4] == u'/'; // 1 100/300
        return isDigit(at_ + 1) && isDigit(at_ + 2) && isDigit(at_ + 3) && !isDigit(at_ + 4) && !mixedNumber;
    }

    const char16_t* at_;
    const char16_t* end_;
};

bool scanExponent(Scanner& scanner, Numeral& numeral)
{
    if (!scanner.take(u"eEеЕ"))
        return true;
    const bool negative = scanner.takeSign();
    const std::string digits = scanner.takeDigits();
    std::int64_t power = 0;
    for (const char digit : digits)
        power = std::min(power * 10 + (digit - '0'), limits::fileBytes * 2);
    numeral.exponent += negative ? -power : power;
    return !digits.empty();
}

bool scanDenominator(Scanner& scanner, Numeral& numeral)
{
    scanner.skipSpaces();
    if (!scanner.take(u"/⁄∕"))
        return false;
    scanner.skipSpaces();
    numeral.denominator = scanner.takeGroupedDigits();
    return !numeral.digits.empty() && !numeral.denominator.empty();
}

/// What follows the first digits of 7/12, 1 1/2 or 2½.
bool scanFraction(Scanner scanner, Numeral& numeral)
{
    if (Scanner simple = scanner; scanDenominator(simple, numeral))
        return simple.atEnd();
    scanner.skipSpaces();
    numeral.whole = numeral.digits;
    if (scanner.takeVulgarFraction(numeral))
        return scanner.atEnd();
    numeral.digits = scanner.takeDigits();
    if (!scanDenominator(scanner, numeral) || !scanner.atEnd() || numeral.digits[0] == '0')
        return false;
    // 1 3/2 is more likely two numbers than one.
    return std::pair(numeral.digits.size(), numeral.digits) <
           std::pair(numeral.denominator.size(), numeral.denominator);
}

bool scanDecimal(Scanner scanner, Numeral& numeral)
{
    const bool point = scanner.take(u".");
    if (point || scanner.take(u",")) {
        const std::string places = scanner.takeDigits();
        if (!point && (places.empty() || numeral.digits.empty()))
            return false;
        numeral.digits += places;
        numeral.exponent = -std::ssize(places);
    }
    if (numeral.digits.empty() || !scanExponent(scanner, numeral))
        return false;
    scanner.skipSpaces();
    if (scanner.take(u"%"))
        numeral.exponent -= 2;
    return scanner.atEnd();
}

/// Most cells hold a short whole number such as -12, which needs none of the scanner's work.
std::optional<int> plainInteger(QStringView cell)
{
    const bool negative = cell.startsWith(u'-');
    const QStringView digits = cell.sliced(negative ? 1 : 0);
    if (digits.isEmpty() || digits.size() > std::numeric_limits<int>::digits10)
        return std::nullopt;
    int number = 0;
    for (const QChar digit : digits) {
        if (digit < u'0' || digit > u'9')
            return std::nullopt;
        number = number * 10 + (digit.unicode() - u'0');
    }
    return negative ? -number : number;
}

std::optional<Numeral> scan(QStringView cell)
{
    Scanner scanner(cell.trimmed());
    Numeral start;
    start.negative = scanner.takeSign();
    scanner.skipSpaces();
    start.digits = scanner.takeGroupedDigits();
    if (scanner.atEnd() && !start.digits.empty())
        return start;
    if (Numeral decimal = start; scanDecimal(scanner, decimal))
        return decimal;
    return scanFraction(scanner, start) ? std::optional(start) : std::nullopt;
}

/// The digits that it takes to write the number out, or the longer side of a fraction.
std::int64_t lengthOf(const Numeral& numeral)
{
    const std::int64_t zeros = std::min(numeral.digits.find_first_not_of('0'), numeral.digits.size());
    return std::max({std::ssize(numeral.digits) - zeros + std::max<std::int64_t>(numeral.exponent, 0),
                     -numeral.exponent, std::int64_t{std::ssize(numeral.whole) + std::ssize(numeral.denominator)}});
}

Rational valueOf(const Numeral& numeral)
{
    constexpr int base = 10; // GMP would take 010 for an octal number
    Integer top(numeral.digits, base);
    Integer bottom = numeral.denominator.empty() ? Integer(1) : Integer(numeral.denominator, base);
    if (!numeral.whole.empty())
        top += Integer(numeral.whole, base) * bottom;
    if (numeral.exponent != 0)
        (numeral.exponent > 0 ? top : bottom) *= powerOfTen(static_cast<int>(std::abs(numeral.exponent)));
    if (numeral.negative)
        top = -top;
    return bottom == 1 ? Rational(top) : Rational(top, bottom);
}

} // namespace

int placesWritten(QStringView cell)
{
    const auto numeral = scan(cell);
    return numeral ? static_cast<int>(std::clamp<std::int64_t>(-numeral->exponent, 0, limits::digits)) : 0;
}

bool hasNumberForm(QStringView cell)
{
    return plainInteger(cell) || scan(cell);
}

bool hasDateForm(QStringView cell)
{
    static const QString month = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|"
                                 "янв|фев|мар|апр|ма[йя]|июн|июл|авг|сен|окт|ноя|дек)\\p{L}{0,6}\\.?";
    static const QRegularExpression date(R"(^(?:\d{1,2}[-./ ])" + month + R"((?:[-./ ]\d{2,4})?|)" + month +
                                             R"([-./]\d{1,4}|(?:\d{4}([-./])\d\d?\1\d\d?|\d\d?([-./])\d\d?\2\d{4}|)"
                                             R"(\d\d\.\d\d\.\d\d|\d\d?([-/])\d\d?\3\d\d)(?:[ T][\d:]+)?)$)",
                                         QRegularExpression::CaseInsensitiveOption);
    return date.match(cell.trimmed()).hasMatch();
}

Expected<Payoff, ReadError> readNumber(QStringView cell)
{
    if (const auto number = plainInteger(cell))
        return Payoff{*number};
    const auto refusal = [&](ReadCause cause) { return failure(ReadError{cause, {}, cell.trimmed().toString()}); };
    const auto numeral = scan(cell);
    if (!numeral) {
        if (cell.trimmed().isEmpty())
            return refusal(ReadCause::EmptyCell);
        if (cell.contains(pictureMark) || cell.contains(unreadableMark))
            return refusal(cell.contains(pictureMark) ? ReadCause::PictureInCell : ReadCause::UnknownSign);
        return refusal(hasDateForm(cell) ? ReadCause::Date : ReadCause::NotANumber);
    }
    if (lengthOf(*numeral) > limits::digits)
        return refusal(ReadCause::TooManyDigits);
    const bool fraction = !numeral->denominator.empty();
    if (fraction && numeral->denominator.find_first_not_of('0') == std::string::npos)
        return refusal(ReadCause::ZeroDenominator);
    return Payoff{valueOf(*numeral), fraction ? Spelling::Fraction : Spelling::Decimal};
}

QString writeNumber(const Payoff& payoff)
{
    if (payoff.spelling == Spelling::Decimal && !payoff.value.isInteger()) {
        if (const auto places = payoff.value.exactPlaces(); places && *places <= limits::digits)
            return QString::fromStdString(payoff.value.toDecimalString(*places));
    }
    return QString::fromStdString(payoff.value.toString());
}

} // namespace maximin
