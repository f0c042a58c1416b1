#include "core/grading/check/ColumnMapping.h"

#include "core/grading/check/SumColumns.h"
#include "core/math/check/Checker.h"
#include <limits>

namespace maximin {

namespace {

using Kind = Quantity::Kind;

/// The sample as a table. A cell that cannot be read gets a value here, and its message when the whole is read.
WrittenTable tableOf(const Sample& sample, const ColumnMapping& mapping)
{
    WrittenTable table{.columns = mapping.columns,
                       .rows = std::vector<WrittenRow>(sample.rows),
                       .otherMeanings = mapping.otherMeanings};
    for (std::size_t k = 0; k < sample.columns.size(); ++k) {
        const Quantity& quantity = mapping.columns[k];
        const std::optional<int> places = placesOfWholeNumbers(sample.columns[k].figures, quantity.isAverage());
        for (int row = 0; row < sample.rows; ++row) {
            WrittenCell& cell = table.rows[row].emplace_back(sample.columns[k].figures[row]);
            if (quantity.kind == Kind::Choice)
                cell.value = sample.columns[k].choices[quantity.player][row].value_or(0) + 1;
            else if (quantity.kind == Kind::Sum)
                cell.value = cell.value.value_or(0);
            if (cell.places == 0)
                cell.places = places;
        }
    }
    return table;
}

struct Trial {
    ColumnMapping mapping;
    Scheme scheme = Scheme::Alternating;
    std::int64_t mistakes = 0;
    std::int64_t weight = 0;
};

/// Each cell that follows from the rest counts for a reading, and each new mistake counts more against it.
Trial tried(const Sample& sample, const Game& game, ColumnMapping mapping)
{
    const WrittenTable table = tableOf(sample, mapping);
    Trial trial{std::move(mapping), {}, std::numeric_limits<std::int64_t>::max()};
    for (const Scheme scheme : allSchemes) {
        Checker checker(game, table, scheme);
        checker.run({}, trial.mistakes);
        if (checker.mistakes() < trial.mistakes)
            std::tie(trial.scheme, trial.mistakes) = std::pair(scheme, checker.mistakes());
    }
    trial.weight = -2 * trial.mistakes;
    for (std::size_t k = 0; k < table.columns.size(); ++k) {
        const std::vector<Quantity>& named = sample.columns[k].named;
        if (table.columns[k].kind != Kind::Unknown)
            trial.weight += sample.rows + (std::ranges::count(named, table.columns[k]) > 0 ? 2 * sample.rows
                                           : named.empty()                                 ? 0
                                                                                           : -sample.rows / 2);
    }
    return trial;
}

std::optional<ColumnMapping> joined(const PerPlayer<const MoveReading*>& readings, int width)
{
    ColumnMapping mapping{
        std::vector<Quantity>(width, {Kind::Unknown}), {}, readings.a->matchesGame || readings.b->matchesGame};
    const auto put = [&](std::optional<int> column, const Quantity& quantity) {
        return !column || std::exchange(mapping.columns[*column], quantity).kind == Kind::Unknown;
    };
    for (const Player player : bothPlayers) {
        bool fits = put(readings[player]->choiceColumn, {Kind::Choice, player});
        for (int k = 0; k < std::ssize(readings[player]->sumColumns); ++k)
            fits = put(readings[player]->sumColumns[k], {Kind::Sum, opponent(player), k}) && fits;
        if (!fits)
            return std::nullopt;
    }
    return mapping;
}

/// The student's own calculation after each row of the sample, with the bounds worked out from its sums.
std::vector<Track> statesOf(const Sample& sample, const Game& game, const Trial& trial)
{
    WrittenTable table = tableOf(sample, trial.mapping);
    std::vector<Track> states;
    Checker checker(game, table, trial.scheme);
    while (checker.markNextRow({}))
        states.push_back(checker.ownTrack());
    return states;
}

/// Allows for a figure that was worked out from two rounded ones.
bool isNear(const WrittenCell& cell, std::optional<int> wholePlaces, const Rational& exact)
{
    const std::optional<int> places = cell.places == 0 ? wholePlaces : cell.places;
    return *cell.value == exact || (places && (cell.valueNear(exact) - exact).abs() * powerOfTen(*places) <=
                                                  (places == 0 ? Rational(1, 2) : Rational(3, 2)));
}

/// A column is placed if nearly all of it fits, or else if its heading names it.
void placeAverage(const Sample& sample, const std::vector<Track>& states, int index, ColumnMapping& mapping)
{
    const Sample::Column& column = sample.columns[index];
    const std::optional<int> wholePlaces = placesOfWholeNumbers(column.figures, true);
    std::vector<Kind> kinds;
    for (const Quantity& quantity : column.named) {
        if (quantity.isAverage())
            kinds.push_back(quantity.kind);
    }
    const bool isNamed = !kinds.empty();
    if (!isNamed)
        kinds = {std::begin(averageKinds), std::end(averageKinds)};
    std::map<Kind, int> misses;
    int written = 0;
    for (int row = 0; row < sample.rows; ++row) {
        const WrittenCell& cell = column.figures[row];
        written += cell.value ? 1 : 0;
        for (const Kind kind : kinds)
            misses[kind] += cell.value && !isNear(cell, wholePlaces, states[row].average(kind).result) ? 1 : 0;
    }
    const int fewest = std::ranges::min_element(misses, {}, [](const auto& entry) { return entry.second; })->second;
    const bool fits = written > 0 && (fewest == 0 || (written >= 3 && fewest <= std::max(1, written / 5)));
    if (!fits && !isNamed)
        return;
    // A slip can make the wrong meaning fit one row better, so the rest of the table decides among near ones.
    std::erase_if(kinds, [&](Kind kind) { return misses[kind] > fewest + (fewest > 0 ? 1 : 0); });
    std::ranges::stable_sort(kinds, {}, [&](Kind kind) {
        return std::pair(misses[kind], std::ranges::count(mapping.columns, Quantity{kind}));
    });
    mapping.columns[index] = {kinds.front()};
    mapping.otherMeanings[index] = {kinds.begin() + 1, kinds.end()};
    const bool varies = std::ranges::any_of(
        column.figures, [&](const WrittenCell& cell) { return cell.value != column.figures.front().value; });
    mapping.isConvincing = mapping.isConvincing || (fits && (varies || isNamed));
}

/// Unplaced numbers enough for a player's sums mean that the sums are there, but are not this game's.
bool leavesSumsUnread(const Sample& sample, const Game& game, const ColumnMapping& mapping)
{
    int unread = 0;
    for (std::size_t k = 0; k < sample.columns.size(); ++k)
        unread += sample.columns[k].isNumeric && mapping.columns[k].kind == Kind::Unknown ? 1 : 0;
    int missing = 0;
    for (const Player player : bothPlayers) {
        const auto isOwnSum = [player](const Quantity& quantity) {
            return quantity.kind == Kind::Sum && quantity.player == player;
        };
        missing += std::ranges::any_of(mapping.columns, isOwnSum) ? 0 : game.strategies(player);
    }
    return missing > 0 && unread >= std::max(2, missing == game.rows() + game.columns() ? missing - 1 : missing);
}

/// The log of an experiment has moves and totals too, but each move follows a random number.
bool holdsDraws(const Sample& sample, const ColumnMapping& mapping)
{
    const auto isDraw = [](const WrittenCell& cell) { return cell.value && *cell.value > 0 && *cell.value < 1; };
    for (std::size_t k = 0; k + 1 < sample.columns.size(); ++k) {
        if (mapping.columns[k].kind == Kind::Unknown && sample.rows >= 4 &&
            std::ranges::all_of(sample.columns[k].figures, isDraw) &&
            std::ranges::none_of(sample.columns[k + 1].figures,
                                 [](const WrittenCell& cell) { return cell.places > 0; }) &&
            std::ranges::none_of(sample.columns, [](const Sample::Column& column) {
                return std::ranges::count(column.named, Kind::Sum, &Quantity::kind) > 0;
            }))
            return true;
    }
    return false;
}

int headedIn(const Sample& sample, const ColumnMapping& mapping)
{
    int headed = 0;
    for (std::size_t k = 0; k < sample.columns.size(); ++k)
        headed += static_cast<int>(std::ranges::count(sample.columns[k].named, mapping.columns[k]));
    return headed;
}

/// Whatever the game, a sum grows by the same amount whenever the opponent makes the same choice.
bool accumulates(const WrittenTable& table)
{
    int balance = 0;
    for (std::size_t k = 0; k < table.columns.size(); ++k) {
        const std::optional<int> choice = table.columnOf({Kind::Choice, opponent(table.columns[k].player)});
        if (table.columns[k].kind != Kind::Sum || !choice)
            continue;
        std::map<Rational, Rational> gains;
        Rational before;
        for (const WrittenRow& row : table.rows) {
            const Rational gain = *row[k].value - before;
            before = *row[k].value;
            if (const auto [known, isNew] = gains.try_emplace(*row[*choice].value, gain); !isNew)
                balance += known->second != gain ? -1 : gain != 0 ? 1 : 0;
        }
    }
    return balance > 0;
}

/// Headings such as x1, x2 stand over plans and tableaux too, and a few small numbers fit some reading by chance.
bool isBorneOut(const Sample& sample, const Trial& trial)
{
    const std::vector<Quantity>& columns = trial.mapping.columns;
    const auto count = [&](Kind kind) { return std::ranges::count(columns, kind, &Quantity::kind); };
    const bool isHeaded = headedIn(sample, trial.mapping) >= 2;
    const bool hasChoices = count(Kind::Choice) == 2;
    for (std::size_t k = 0; k < columns.size() && !trial.mapping.isConvincing; ++k) {
        if (columns[k].kind == Kind::Unknown &&
            std::ranges::count(sample.columns[k].named, Kind::Sum, &Quantity::kind) > 0)
            return false;
    }
    if (isHeaded && hasChoices && (sample.rows >= 3 || count(Kind::Step) > 0))
        return true;
    if (count(Kind::Sum) == 0)
        return sample.rows >= (count(Kind::Unknown) == 0 && count(Kind::Step) > 0 ? 3 : 5) &&
               2 * trial.mistakes <= sample.rows;
    if (!trial.mapping.isConvincing)
        return accumulates(tableOf(sample, trial.mapping));
    // With no headings to say so, columns that are wrong in every row are likelier to be something else.
    if (!isHeaded && ((sample.rows < 3 && count(Kind::Unknown) > 0) || (!hasChoices && trial.mistakes > sample.rows)))
        return false;
    return hasChoices || count(Kind::Step) > 0 || trial.mistakes <= sample.rows;
}

std::optional<Trial> byFigures(const Sample& sample, const StepRows& rows, const Game& game, const Watch& watch)
{
    const PerPlayer<std::vector<MoveReading>> readings{readMoves(sample, game, Player::A),
                                                       readMoves(sample, game, Player::B)};
    std::vector<Trial> trials;
    for (const MoveReading& ofA : readings.a) {
        for (const MoveReading& ofB : readings.b) {
            watch.check();
            std::optional<ColumnMapping> mapping = joined({&ofA, &ofB}, rows.width());
            if (!mapping)
                continue;
            if (rows.stepColumn && mapping->columns[*rows.stepColumn].kind == Kind::Unknown)
                mapping->columns[*rows.stepColumn] = {Kind::Step};
            trials.push_back(tried(sample, game, std::move(*mapping)));
        }
    }
    std::ranges::stable_sort(trials, std::greater(), &Trial::weight);
    // The averages may yet decide between readings of the moves that fit about as well.
    constexpr std::ptrdiff_t mostKept = 3;
    if (const auto cleanest = std::ranges::min_element(trials, {}, &Trial::mistakes);
        cleanest - trials.begin() >= mostKept)
        std::swap(*cleanest, trials[mostKept - 1]);
    trials.resize(std::min<std::size_t>(trials.size(), mostKept));
    std::optional<Trial> best;
    for (Trial& trial : trials) {
        const std::vector<Track> states = statesOf(sample, game, trial);
        for (int column = 0; column < rows.width(); ++column) {
            if (trial.mapping.columns[column].kind == Kind::Unknown)
                placeAverage(sample, states, column, trial.mapping);
        }
        if (leavesSumsUnread(sample, game, trial.mapping) || holdsDraws(sample, trial.mapping))
            continue;
        trial = tried(sample, game, trial.mapping);
        const int headed = headedIn(sample, trial.mapping);
        const auto unread = std::ranges::count(trial.mapping.columns, Kind::Unknown, &Quantity::kind);
        // Some reading fits a few rows of any numbers, if it may find a mistake in each.
        if (headed < 2 && sample.rows < 6 && 2 * trial.mistakes > sample.rows)
            trial.mapping.isConvincing = false;
        const bool isBareChoices = rows.width() >= 3 && unread <= rows.width() / 4 && trial.mistakes <= 1;
        if ((trial.mapping.isConvincing || headed >= 2 || isBareChoices) && isBorneOut(sample, trial) &&
            (!best || trial.weight > best->weight))
            best = trial;
    }
    return best;
}

/// A table in which little is right can still be known by the order of our own columns. The last may be missing.
std::vector<Trial> byOwnLayouts(const Sample& sample, const StepRows& rows, const Game& game)
{
    std::vector<Trial> trials;
    for (const TableLayout layout : {TableLayout::Table10, TableLayout::WithBounds, TableLayout::WithError}) {
        std::vector<Quantity> columns = quantitiesOf(layout, game);
        if (layout == TableLayout::Table10 && rows.width() + 1 == std::ssize(columns))
            columns.pop_back();
        bool fits = rows.stepColumn == 0 && rows.width() == std::ssize(columns);
        for (int k = 0; fits && k < rows.width(); ++k) {
            const Sample::Column& column = sample.columns[k];
            fits = column.named.empty() || std::ranges::count(column.named, columns[k]) > 0;
            if (columns[k].kind == Kind::Choice)
                fits = fits && std::ranges::count(column.choices[columns[k].player], std::optional<int>()) <=
                                   (sample.rows + 2) / 3;
        }
        if (fits)
            trials.push_back(tried(sample, game, {columns}));
    }
    return trials;
}

} // namespace

std::optional<ColumnMapping> placeColumns(const Contents& contents, const StepRows& rows, const Problem& problem,
                                          const Watch& watch)
{
    const Game& game = problem.game();
    // The columns of no interest are few, and a wide block of other numbers would take long to try.
    constexpr int mostOtherColumns = 20;
    if (rows.width() > 2 * (game.rows() + game.columns()) + mostOtherColumns)
        return std::nullopt;
    const Sample sample(contents, rows, problem);
    std::optional<Trial> best = byFigures(sample, rows, game, watch);
    const bool isConvincing = best && best->mapping.isConvincing;
    for (Trial& trial : byOwnLayouts(sample, rows, game)) {
        if ((best || isBorneOut(sample, trial)) && (!best || trial.weight > best->weight))
            best = std::move(trial);
    }
    if (!best)
        return std::nullopt;
    best->mapping.isConvincing = isConvincing;
    best->mapping.mistakes = best->mistakes;
    return best->mapping;
}

} // namespace maximin
