#pragma once

#include <QString>

#include <vector>

namespace maximin {

/// Mathematics as a tree. The screen, Word, LaTeX and MathML each spell it their own way.
struct Formula {
    enum class Kind {
        Row,         ///< The parts, one after another
        Symbol,      ///< An italic letter
        Number,      ///< Digits, with the language's decimal mark and thin spaces
        Words,       ///< Upright text: max, or a user's name
        Operator,    ///< With space on both sides: = + −
        Sign,        ///< With no space: the minus of −3, or a slash
        Separator,   ///< With space after it: a comma or a semicolon
        Fraction,    ///< Numerator, denominator
        Subscript,   ///< Base, index
        Superscript, ///< Base, exponent
        Parentheses, ///< One part
        System,      ///< One part per line, under a left brace
        Root,        ///< One part, under a square root
        Accent,      ///< One part, with the combining character in `text` over or under it
        Limits,      ///< Base, what stands below it, and what above; either may be empty
        Matrix       ///< Entries row by row, `columns` in each
    };

    Kind kind = Kind::Row;
    QString text;
    std::vector<Formula> parts;
    int columns = 0;

    static Formula row(std::vector<Formula> parts);
    static Formula symbol(QString letter) { return {Kind::Symbol, std::move(letter)}; }
    static Formula number(QString digits) { return {Kind::Number, std::move(digits)}; }
    static Formula words(QString words) { return {Kind::Words, std::move(words)}; }
    static Formula operation(QString sign) { return {Kind::Operator, std::move(sign)}; }
    static Formula sign(QString sign) { return {Kind::Sign, std::move(sign)}; }
    static Formula separator(QString mark) { return {Kind::Separator, std::move(mark)}; }
    static Formula fraction(Formula top, Formula bottom);
    static Formula parentheses(Formula inside) { return {Kind::Parentheses, {}, {std::move(inside)}}; }
    static Formula system(std::vector<Formula> lines) { return {Kind::System, {}, std::move(lines)}; }
    static Formula matrix(int columns, std::vector<Formula> entries);
    /// p₁ for ("p", 0): the place counts from 0 and is shown from 1.
    static Formula indexed(const QString& letter, int place);
    static Formula joined(const std::vector<Formula>& items, const Formula& between);

    [[nodiscard]] bool isEmpty() const { return kind == Kind::Row && parts.empty(); }
    /// The left (0) or right (1) bracket of parentheses or a matrix: round, unless `text` holds both. A space is none.
    [[nodiscard]] QString bracket(int side) const { return (text.size() == 2 ? text : "()").mid(side, 1).trimmed(); }
    /// Whether it needs more height than a line of text when it is set in full.
    [[nodiscard]] bool isTall() const;
    /// The same with fractions, systems and matrices written along the line: 7/12, (a + b)/2.
    [[nodiscard]] Formula alongLine() const;

    bool operator==(const Formula&) const = default;
};

[[nodiscard]] Formula parseMath(QStringView pattern, const std::vector<Formula>& arguments);

/// Builds a formula from a pattern in the source code: `math(u"p_1 = {a_{22} - %1}/{D}", x)`. Letters are symbols,
/// 'quotes' hold upright words, `{…}/{…}` is a fraction, `_` and `^` take one item, and %1 to %9 are the arguments.
template <typename... Arguments>
[[nodiscard]] Formula math(QStringView pattern, const Arguments&... arguments)
{
    return parseMath(pattern, {arguments...});
}

} // namespace maximin
