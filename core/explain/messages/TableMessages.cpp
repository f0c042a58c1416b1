#include "core/explain/messages/TableMessages.h"

#include "core/explain/messages/Messages.h"

namespace maximin {

namespace {

/// The error is about a whole row, so a table's first cell is not named.
Text describeRow(const Voice& voice, const Place& place)
{
    if (place.notebookCell > 0 || place.hidden)
        return describePlace(voice, place);
    if (place.table > 0 && !place.isSheetCell && place.line > 0)
        return voice.say("Table %1, row %2", voice.count(place.table), voice.count(place.line));
    if (place.page > 0)
        return describePlace(voice, place);
    const Text line = place.line > 0 ? voice.say("Line %1", voice.count(place.line)) : Text();
    return Text::joined({place.sheet, line}, ", ");
}

Text causeOf(const Voice& voice, const TableError& error)
{
    constexpr int longestQuote = 40;
    const QString found = QString::number(error.found);
    const QString expected = QString::number(error.expected);
    const QString text = error.text.left(longestQuote);
    switch (error.cause) {
    case TableCause::File:
    case TableCause::NoRows:
        break;
    case TableCause::NoGame:
        return voice.say("the table that starts here has no payoff matrix with it.");
    case TableCause::Misfit:
        return voice.say("the table that starts here does not fit the game. Is it the right game?");
    case TableCause::Width:
        return voice.say("the number of cells is %1, but the other rows have %2.", found, expected);
    case TableCause::StepNumber:
        return voice.say("step %1 should come next, but the row has “%2”.", expected, text);
    case TableCause::Choice:
        return voice.say("“%2” in cell %1 is not a strategy from 1 to %3.", found, text, expected);
    case TableCause::Figure:
        return voice.say("“%2” in cell %1 is not a number.", found, text);
    case TableCause::EmptyCell:
        return voice.say("cell %1 is empty.", found);
    case TableCause::NotSteps:
        return voice.say("these figures do not read as an iteration table.");
    case TableCause::Estimate:
        return voice.say("“%1” may be an estimate from play that the work does not show.", text);
    case TableCause::OtherMeaning:
        return voice.say("the letter in “%1” may stand for something else.", text);
    case TableCause::OtherGame:
        return voice.say("“%1” may be about another game.", text);
    case TableCause::HalfFraction:
        return voice.say("“%1” may be a part of a fraction.", text);
    case TableCause::Unclear:
        return voice.say("“%1” is not plain or not precise enough to judge.", text);
    case TableCause::Contradiction:
        return voice.say("“%1” differs from what the work says earlier.", text);
    case TableCause::TooLong:
        return voice.say("A work may have at most %1 lines. Leave out rows of the table behind dots.",
                         voice.count(TableError::mostLines));
    }
    return voice.say("No iteration table was found. Each row holds the step’s number, the choices and the sums.");
}

} // namespace

QString describe(const Voice& voice, const TableError& error)
{
    if (error.cause == TableCause::File)
        return describeWithPlace(voice, error.file);
    return Text::joined({describeRow(voice, error.place), causeOf(voice, error)}, ": ").plain();
}

std::pair<QString, QString> placeAndReason(const Voice& voice, const TableError& passed)
{
    return {describeRow(voice, passed.place).plain(), causeOf(voice, passed).plain()};
}

std::vector<Text> listPassedOver(const Voice& voice, const std::vector<TableError>& passed, std::size_t most)
{
    std::vector<Text> sentences;
    for (std::size_t k = 0; k < std::min(most, passed.size()); ++k)
        sentences.push_back(voice.say("Not checked. %1", describe(voice, passed[k])));
    if (passed.size() > most)
        sentences.push_back(voice.say("Other places not checked: %1.", QString::number(passed.size() - most)));
    return sentences;
}

} // namespace maximin
