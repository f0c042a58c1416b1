#include "core/explain/check/CheckWords.h"

#include "core/explain/Notation.h"
#include "core/grading/marking/CheckedItems.h"

namespace maximin {

namespace {

using Kind = Quantity::Kind;

/// "−0.1", or "1/18 ≈ 0.056".
Formula figure(const Voice& voice, const Rational& value, const Quantity& quantity, Spelling spelling)
{
    if (!quantity.isAverage())
        return amount(voice, value, spelling);
    if (voice.showsExactly(value))
        return voice.brief(value);
    return math(u"%1 ≈ %2", voice.exact(value), voice.rounded(value));
}

/// "6/4 = 3/2", but "7/3 ≈ 2.333" with no "7/3 =" before it.
Formula quotient(const Formula& top, const Formula& bottom, const Formula& result)
{
    const Formula division = math(u"%1 / %2", top, bottom);
    const bool repeats = Text(result).plain().section(u' ', 0, 0) == Text(division).plain();
    return repeats ? result : math(u"%1 = %2", division, result);
}

Text ruleBehind(const Voice& voice, const Quantity& quantity, const Finding& finding, Spelling spelling)
{
    const Formula first = amount(voice, finding.working.first, spelling);
    const Formula second = operand(amount(voice, finding.working.second, spelling));
    const Formula result = figure(voice, finding.working.result, quantity, spelling);
    const bool isA = quantity.player == Player::A;
    switch (quantity.kind) {
    case Kind::Step:
    case Kind::Choice:
    case Kind::Unknown:
        break;
    case Kind::BestLower:
        return voice.say("Take the greatest lower bound so far: %1.", result);
    case Kind::BestUpper:
        return voice.say("Take the least upper bound so far: %1.", result);
    case Kind::BestEstimate:
        return voice.say("Take the mean of the best bounds so far: $(%1 + %2) / 2 = %3$.", first, second, result);
    case Kind::Gap:
        return voice.say("Take the step’s lower bound from its upper bound: $%1 - %2 = %3$.", first, second, result);
    case Kind::Sum: {
        const Formula sum = math(u"%1 + %2 = %3", first, second, result);
        return isA ? voice.say("Add the payoff from the column that $B$ chose to the previous sum: %1.", sum)
                   : voice.say("Add the payoff from the row that $A$ chose to the previous sum: %1.", sum);
    }
    case Kind::Lower:
        return voice.say("Divide the least sum of $B$ by the step’s number: %1.", quotient(first, second, result));
    case Kind::Upper:
        return voice.say("Divide the greatest sum of $A$ by the step’s number: %1.", quotient(first, second, result));
    case Kind::Estimate:
        return voice.say("Add the least sum of $B$ to the greatest sum of $A$, and divide by twice the step’s number: "
                         "$(%1 + %2) / %3 = %4$.",
                         first, second, voice.count(2 * finding.step), result);
    case Kind::Error:
        return voice.say("Take the best lower bound so far from the best upper bound: $%1 - %2 = %3$.", first, second,
                         result);
    }
    const Text best =
        strategyMark(voice, quantity.player, static_cast<int>(finding.working.result.numerator().get_si()) - 1);
    return isA ? voice.say("$A$ replies with the greatest sum, which is %1 at %2.", first, best)
               : voice.say("$B$ replies with the least sum, which is %1 at %2.", first, best);
}

Text nameScheme(const Voice& voice, Scheme scheme)
{
    if (scheme == Scheme::AlternatingB)
        return voice.say("the players move in turn, $B$ first");
    return scheme == Scheme::Alternating ? voice.say("the players move in turn")
                                         : voice.say("the players move at once");
}

Text nameTies(const Voice& voice, const CheckedTable& checked)
{
    if (!checked.tieRules)
        return {};
    if (checked.tieRules->empty())
        return voice.say("ties follow no one rule");
    const std::vector<Text> rules{voice.say("ties go to the lowest number"), voice.say("ties go to the highest number"),
                                  voice.say("a tie keeps the previous choice"), voice.say("a tie changes the choice")};
    return rules[static_cast<int>(checked.tieRules->front())];
}

Text nameStart(const Voice& voice, const CheckedTable& checked)
{
    if (checked.moves.empty())
        return {};
    const PerPlayer<std::optional<int>>& first = checked.moves.begin()->second;
    const Player opener = moversOf(checked.scheme).front();
    const Text opening = strategyMark(voice, opener, *first[opener]);
    return checked.scheme != Scheme::Simultaneous
               ? voice.say("the start is %1", opening)
               : voice.say("the start is %1 and %2", opening, strategyMark(voice, Player::B, *first.b));
}

Text stateWrongAnswer(const Voice& voice, const StatedAnswer& answer)
{
    const Formula letter = letterOf(voice, answer.kind);
    if (answer.kind >= StatedAnswer::Kind::MixtureOfA)
        return voice.say("The work has %1 = %2, which is not optimal; %3 is.", letter, answer.text,
                         voice.exact(answer.expected));
    return voice.say("The work has %1 = %2, and the right value is %3.", letter, answer.text,
                     voice.exact(answer.expected.front()));
}

Text nameRival(const Voice& voice, const CheckedTable& checked)
{
    if (!checked.rival)
        return {};
    const WrittenTable& table = checked.rival->table;
    const Text reading = nameScheme(voice, checked.rival->scheme);
    const Finding& slip = *checked.rival->firstMistake();
    return voice.say("If instead %1, one slip explains the whole table: at step %2, in column %3.", reading,
                     voice.count(slip.step), columnTitle(voice, table.columns[slip.column], table.layout));
}

} // namespace

Formula letterOf(const Voice& voice, StatedAnswer::Kind kind)
{
    return std::vector{math(u"α"), math(u"β"), math(u"v"), mixtureLetter(voice, Player::A),
                       mixtureLetter(voice, Player::B)}[static_cast<int>(kind)];
}

Text nameChecked(const Voice& voice, const std::vector<CheckedTask>& tasks, std::size_t index)
{
    const int number = tasks[index].number;
    const std::int64_t place = std::ranges::count(std::span(tasks).first(index + 1), number, &CheckedTask::number);
    return std::ranges::count(tasks, number, &CheckedTask::number) == 1
               ? voice.say("Task %1", voice.count(number))
               : voice.say("Task %1, table %2", voice.count(number), voice.count(place));
}

Text verdictOn(const Voice& voice, const CheckedTask& task)
{
    if (!task.table)
        return task.answers.empty() ? voice.say("**Nothing to check: no table and no answer.**")
               : task.isRight()     ? voice.say("**No mistake in what was checked.**")
                                    : voice.say("**An answer is wrong.**");
    const CheckedTable& checked = *task.table;
    if (!checked.firstMistake())
        return !task.isRight() ? voice.say("**No mistake in the table, but an answer is wrong.**")
               : itemsOf(task).back().status == Item::Status::Right
                   ? voice.say("**The table is right.**")
                   : voice.say("**No mistake in what the table shows, but it leaves out rows or sums.**");
    return Text::joined(
        {voice.say("**New mistakes: %1; inherited: %2.**", voice.count(checked.count(Finding::Kind::New)),
                   voice.count(checked.count(Finding::Kind::Inherited))),
         checked.unlisted > 0 ? voice.say("Another %1 are not listed.", voice.count(checked.unlisted)) : Text(),
         nameRival(voice, checked)});
}

Text describeReading(const Voice& voice, const CheckedTask& task)
{
    if (!task.table)
        return {};
    const CheckedTable& checked = *task.table;
    const WrittenTable& table = checked.table;
    const Text conventions =
        Text::joined({nameScheme(voice, checked.scheme), nameStart(voice, checked), nameTies(voice, checked)}, "; ");
    std::vector<Text> sentences{
        voice.say("Steps checked: %1; %2.", voice.count(static_cast<std::int64_t>(checked.rowsChecked)), conventions)};
    std::vector<Text> unchecked;
    for (int k = 0; k < std::ssize(table.columns); ++k) {
        if (table.columns[k].kind == Kind::Unknown)
            unchecked.push_back(task.headings[k].isEmpty() ? Text(voice.count(k + 1))
                                                           : voice.say("“%1”", task.headings[k].simplified()));
    }
    if (!unchecked.empty())
        sentences.push_back(voice.say("Columns left unchecked: %1.", voice.list(unchecked)));
    for (const StepCount step : checked.trustedSteps)
        sentences.push_back(voice.say(
            "The steps left out before step %1 could not be played again, so its sums are taken as given, and the best bounds are not checked from there on.",
            voice.count(step)));
    if (checked.rowsChecked < table.size())
        sentences.push_back(voice.say("Without the sums, the rows from step %1 on could not be checked.",
                                      voice.count(table.stepOf(checked.rowsChecked))));
    return Text::joined(sentences);
}

Text describeColumn(const Voice& voice, const Quantity& quantity)
{
    switch (quantity.kind) {
    case Kind::Step:
        return voice.say("step number");
    case Kind::Choice:
        return voice.say("choice of %1", playerLetter(quantity.player));
    case Kind::Sum:
        return voice.say("sum for %1", strategyMark(voice, quantity.player, quantity.strategy));
    case Kind::Lower:
        return voice.say("lower bound");
    case Kind::Upper:
        return voice.say("upper bound");
    case Kind::Estimate:
        return voice.say("mean of the bounds");
    case Kind::Gap:
        return voice.say("gap of the bounds");
    case Kind::BestLower:
        return voice.say("best lower bound");
    case Kind::BestUpper:
        return voice.say("best upper bound");
    case Kind::BestEstimate:
        return voice.say("mean of the best bounds");
    case Kind::Error:
        return voice.say("gap of the best bounds");
    case Kind::Unknown:
        break;
    }
    return voice.say("not checked");
}

Text describeAnswers(const Voice& voice, const CheckedTask& task)
{
    std::vector<Text> sentences;
    std::vector<Text> right;
    for (const StatedAnswer& answer : task.answers) {
        if (answer.isRight)
            right.emplace_back(letterOf(voice, answer.kind));
        else
            sentences.push_back(stateWrongAnswer(voice, answer));
    }
    if (!right.empty())
        sentences.push_back(voice.say("Stated rightly: %1.", voice.list(right)));
    std::vector<Text> unseen;
    for (const Item& item : task.answers.empty() ? std::vector<Item>() : itemsOf(task)) {
        if (item.status == Item::Status::Unseen && !item.expected.isWorking())
            unseen.emplace_back(item.expected.kind == Result::Kind::Mixture ? mixtureLetter(voice, item.expected.player)
                                                                            : math(u"v"));
    }
    if (!unseen.empty())
        sentences.push_back(voice.say("Not found or not understood: %1.", voice.list(unseen)));
    return Text::joined(sentences);
}

Text stateFirstMistake(const Voice& voice, const CheckedTask& task)
{
    if (const Finding* first = task.table ? task.table->firstMistake() : nullptr)
        return stateFinding(voice, *task.table, *first, task.problem.usualSpelling());
    const auto wrong = std::ranges::find(task.answers, false, &StatedAnswer::isRight);
    return wrong == task.answers.end() ? Text() : stateWrongAnswer(voice, *wrong);
}

Text stateFinding(const Voice& voice, const CheckedTable& checked, const Finding& finding, Spelling spelling)
{
    const Quantity& quantity = checked.table.columns[finding.column];
    return voice.say("Step %1, column %2: the table has %3, and the right value is %4.", voice.count(finding.step),
                     columnTitle(voice, quantity, checked.table.layout),
                     QString::fromStdString(checked.table.row(checked.table.rowOf(finding.step))[finding.column].text),
                     figure(voice, finding.expected, quantity, spelling));
}

Text explainFinding(const Voice& voice, const CheckedTable& checked, const Finding& finding, Spelling spelling)
{
    std::vector<Text> sentences{stateFinding(voice, checked, finding, spelling)};
    if (finding.kind == Finding::Kind::CutOff) {
        sentences.push_back(voice.say("The figure is cut off, not rounded; this does not count as a mistake."));
    } else if (finding.kind == Finding::Kind::Inherited) {
        sentences.push_back(voice.say("The cell only inherits an earlier mistake."));
    } else {
        if (finding.working.result != finding.expected)
            sentences.push_back(voice.say("It does not follow from the table’s own figures either."));
        sentences.push_back(ruleBehind(voice, checked.table.columns[finding.column], finding, spelling));
    }
    return Text::joined(sentences);
}

} // namespace maximin
