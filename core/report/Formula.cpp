#include "core/report/Formula.h"

#include <algorithm>

namespace maximin {

namespace {

using Kind = Formula::Kind;

Formula guarded(Formula operand, bool isDenominator)
{
    const bool isLoose = operand.kind == Kind::Row && std::ranges::any_of(operand.parts, [&](const Formula& part) {
                             return isDenominator || part.kind == Kind::Operator || part.text == u"/";
                         });
    return isLoose ? Formula::parentheses(std::move(operand)) : operand;
}

bool isLetter(const Formula& formula)
{
    return formula.kind == Kind::Symbol || (formula.kind == Kind::Subscript && isLetter(formula.parts.front()));
}

} // namespace

Formula Formula::row(std::vector<Formula> parts)
{
    Formula row;
    for (Formula& part : parts) {
        if (part.kind == Kind::Row)
            std::ranges::move(part.parts, std::back_inserter(row.parts));
        else
            row.parts.push_back(std::move(part));
    }
    return row.parts.size() == 1 ? std::move(row.parts.front()) : std::move(row);
}

Formula Formula::fraction(Formula top, Formula bottom)
{
    return {Kind::Fraction, {}, {std::move(top), std::move(bottom)}};
}

Formula Formula::matrix(int columns, std::vector<Formula> entries)
{
    return {Kind::Matrix, {}, std::move(entries), columns};
}

Formula Formula::indexed(const QString& letter, int place)
{
    return {Kind::Subscript, {}, {symbol(letter), number(QString::number(place + 1))}};
}

Formula Formula::joined(const std::vector<Formula>& items, const Formula& between)
{
    std::vector<Formula> parts;
    for (const Formula& item : items) {
        if (!parts.empty())
            parts.push_back(between);
        parts.push_back(item);
    }
    return row(std::move(parts));
}

bool Formula::isTall() const
{
    return kind == Kind::Fraction || kind == Kind::System || kind == Kind::Matrix || kind == Kind::Limits ||
           std::ranges::any_of(parts, &Formula::isTall);
}

Formula Formula::alongLine() const
{
    if (!isTall())
        return *this;
    std::vector<Formula> flat;
    for (std::size_t k = 0; k < parts.size(); ++k) {
        flat.push_back(parts[k].alongLine());
        // 1/2x would be ambiguous.
        if (kind == Kind::Row && parts[k].kind == Kind::Fraction && k + 1 < parts.size() && isLetter(parts[k + 1]))
            flat.back() = parentheses(std::move(flat.back()));
    }
    switch (kind) {
    case Kind::Row:
        return row(std::move(flat));
    case Kind::Fraction:
        return row({guarded(flat[0], false), sign("/"), guarded(flat[1], true)});
    case Kind::System:
        return joined(flat, separator(";"));
    case Kind::Matrix: {
        std::vector<Formula> rows;
        for (auto first = flat.begin(); first != flat.end(); first += columns)
            rows.push_back(joined({first, first + columns}, words("  ")));
        return {Kind::Parentheses, text, {joined(rows, separator(";"))}};
    }
    case Kind::Limits: {
        const Formula lowered = flat[1].isEmpty() ? flat[0] : Formula{Kind::Subscript, {}, {flat[0], flat[1]}};
        return flat[2].isEmpty() ? lowered : Formula{Kind::Superscript, {}, {lowered, flat[2]}};
    }
    default:
        return {kind, text, std::move(flat)};
    }
}

} // namespace maximin
