#include "core/grading/marking/BuiltMatrix.h"

#include "core/grading/marking/TaskMarking.h"
#include "core/math/PureAnalysis.h"
#include "core/math/methods/Dominance.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace maximin {

namespace {

/// A third written as 0.33 is no slip.
bool isRoundingOf(const Rational& found, const Rational& exact)
{
    for (int places = 2; places <= 6; ++places) {
        const Integer scale = powerOfTen(places);
        if (found == Rational(exact.roundedToPlaces(places), scale) ||
            found == Rational((exact.abs() * scale).floor() * exact.sign(), scale))
            return true;
    }
    return found == exact;
}

std::vector<MarkedTask::Miscopy> wrongPayoffs(const Problem& own, const Problem& given)
{
    std::vector<MarkedTask::Miscopy> wrong;
    const int columns = given.game().columns();
    for (int k = 0; k < given.game().cellCount(); ++k) {
        const Cell cell{k / columns, k % columns};
        if (!isRoundingOf(own.payoff(cell).value, given.payoff(cell).value))
            wrong.push_back({cell, own.payoff(cell), given.payoff(cell)});
        if (given.kind() == GameKind::Bimatrix && !isRoundingOf(own.payoffOfB(cell).value, given.payoffOfB(cell).value))
            wrong.push_back({cell, own.payoffOfB(cell), given.payoffOfB(cell), true});
    }
    return wrong;
}

bool isMostlyRight(const Problem& own, const Problem& given)
{
    return 2 * std::ssize(wrongPayoffs(own, given)) < given.game().cellCount() * std::ssize(payoffTables(given));
}

bool isTrivial(const Problem& problem)
{
    const Game& game = problem.game();
    if (problem.isZeroSum())
        return analyzePure(game).hasSaddlePoint();
    if (problem.kind() == GameKind::Nature)
        return hasDominantRow(problem.nature.losses ? Problem(game.fromOtherSide()).transposed().game() : game);
    return hasDominantRow(game) || hasDominantRow(problem.payoffsOfB().transposed().game());
}

/// A block of a work, with all else as in the game that was set.
struct WrittenMatrix {
    Problem problem;
    std::size_t firstLine = 0;
    std::size_t endLine = 0;
    bool isInPlace = true; ///< It does not stand under another task's heading
};

Problem withPayoffsOf(Problem given, const Problem& ofA, const Problem& ofB)
{
    for (int k = 0; k < given.game().cellCount(); ++k) {
        const Cell cell{k / given.game().columns(), k % given.game().columns()};
        given.setPairs(cell, {{ofA.payoff(cell)}}, {{ofB.payoff(cell)}});
    }
    return given;
}

/// Those of the right size. A bimatrix game may be written as pairs, or as two matrices in a row.
std::vector<WrittenMatrix> matricesLike(const std::vector<DocumentTask>& parts, const Problem& given,
                                        std::optional<int> task)
{
    static const QRegularExpression digits(R"(\d+)");
    std::vector<WrittenMatrix> found;
    for (const DocumentTask& part : parts) {
        const int number = digits.match(part.title).captured().toInt();
        const bool isInPlace = !task || number == 0 || number == *task + 1;
        const FoundMatrix* before = nullptr;
        for (const FoundMatrix& matrix : part.matrices) {
            const Problem& written = matrix.problem;
            if (written.game().whole() != given.game().whole() || written.isBlank())
                continue;
            if (given.kind() != GameKind::Bimatrix || written.hasOwnPayoffsOfB())
                found.push_back(
                    {withPayoffsOf(given, written, written.payoffsOfB()), matrix.firstLine, matrix.endLine, isInPlace});
            else if (const FoundMatrix* ofA = std::exchange(before, &matrix))
                found.push_back(
                    {withPayoffsOf(given, ofA->problem, written), ofA->firstLine, matrix.endLine, isInPlace});
        }
    }
    return found;
}

/// The work's first matrix that is dealt to another student alone, with that variant.
std::optional<std::pair<int, Problem>> borrowedMatrix(const std::vector<WrittenMatrix>& written, const Deal& deal,
                                                      int variant, int task)
{
    for (const WrittenMatrix& matrix : written) {
        const auto isWritten = [&](const Problem& game) { return payoffTables(game) == payoffTables(matrix.problem); };
        for (int other = 0; other < deal.variantCount(); ++other) {
            if (isWritten(deal.games[other][task]) && std::ranges::none_of(deal.games[variant], isWritten))
                return std::pair(other, matrix.problem);
        }
    }
    return std::nullopt;
}

/// Such a matrix may be a classmate's with a slip in it.
bool isNearerToAnother(const Problem& own, const Deal& deal, int variant, int task)
{
    const std::size_t slips = wrongPayoffs(own, deal.games[variant][task]).size();
    return std::ranges::any_of(deal.games, [&](const std::vector<Problem>& games) {
        return games[task].game().whole() == own.game().whole() && wrongPayoffs(own, games[task]).size() < slips;
    });
}

Rational shareOfRightRows(const std::vector<MarkedTask::Miscopy>& wrong, const Problem& given)
{
    std::set<std::pair<int, bool>> rows;
    for (const MarkedTask::Miscopy& each : wrong)
        rows.emplace(each.cell.row, each.isOfB);
    return 1 - Rational(std::ssize(rows)) / (given.game().rows() * std::ssize(payoffTables(given)));
}

/// Keeps each item that is right in the true game, and takes the others from `onOwn`. True if any of those is right.
bool goOnFrom(MarkedTask& marked, MarkedTask onOwn, bool earnsCredit)
{
    const auto isRight = [](const Item& item) { return item.status == Item::Status::Right; };
    bool isFollowed = false;
    for (Item& item : onOwn.items) {
        const auto known =
            std::ranges::find(marked.items, item.expected.name, [](const Item& each) { return each.expected.name; });
        if (known != marked.items.end() && isRight(*known)) {
            item = *known;
            continue;
        }
        isFollowed = isFollowed || isRight(item);
        if (!earnsCredit)
            withholdCredit(item);
    }
    if (marked.checked && marked.checked->table && marked.checked->isRight())
        marked.items = std::move(onOwn.items);
    else if (onOwn.verdict != Verdict::OtherVariant)
        marked = std::move(onOwn);
    return isFollowed;
}

} // namespace

std::vector<Game> payoffTables(const Problem& problem)
{
    if (problem.kind() == GameKind::Bimatrix)
        return {problem.game(), problem.payoffsOfB().game()};
    return {problem.game()};
}

bool mayBeFollowed(const Problem& own, const Problem& given)
{
    return isMostlyRight(own, given) && (!isTrivial(own) || isTrivial(given));
}

void withholdCredit(Item& item)
{
    if (item.status == Item::Status::Right || item.share > 0) {
        item.status = Item::Status::Unseen;
        item.share = 0;
    }
}

std::vector<DocumentTask> HandedWork::partsTyped(int task) const
{
    if (work_)
        return work_->tasks;
    if (task >= project_->taskCount())
        return {};
    const Task& own = project_->tasks[task];
    const QByteArray typed = own.conclusions.toUtf8();
    const auto words = readContents(identify(typed), watch_);
    std::vector<DocumentTask> parts = words ? findTasks(*words, watch_) : std::vector<DocumentTask>();
    // What a rule has put into the grid is the program's work.
    if (!own.rule)
        parts.emplace_back().matrices.push_back({own.problem});
    return parts;
}

MarkedTask HandedWork::markBuilt(const Deal& deal, int variant, int task, const std::vector<Result>& asked,
                                 const Examiner& examiner) const
{
    const Problem& given = deal.games[variant][task];
    std::vector<WrittenMatrix> written =
        matricesLike(partsTyped(task), given, deal.taskCount() > 1 ? std::optional(task) : std::nullopt);
    const auto slipsIn = [&](const WrittenMatrix& matrix) { return wrongPayoffs(matrix.problem, given).size(); };
    if (const auto borrowed = borrowedMatrix(written, deal, variant, task);
        borrowed && std::ranges::count(written, 0U, slipsIn) == 0)
        return {Verdict::OtherVariant, CheckedTask{1, borrowed->second}, borrowed->first};
    MarkedTask marked = markGiven(deal, variant, task, asked);
    if (marked.verdict == Verdict::OtherVariant)
        return marked;
    std::erase_if(written, [&](const WrittenMatrix& matrix) {
        return slipsIn(matrix) > 0 &&
               (!matrix.isInPlace ||
                std::ranges::count(deal.games[variant], payoffTables(matrix.problem), payoffTables) > 0);
    });
    const auto nearest = std::ranges::min_element(written, {}, slipsIn);
    bool isKnown = nearest != written.end() && (project_ || isMostlyRight(nearest->problem, given));
    if (nearest != written.end() && payoffTables(nearest->problem) != payoffTables(given)) {
        Deal own = deal;
        own.games[variant][task] = nearest->problem;
        const bool earnsCredit =
            mayBeFollowed(nearest->problem, given) && !isNearerToAnother(nearest->problem, deal, variant, task);
        // A block that is mostly wrong may be a table of data, unless the answers follow from it.
        MarkedTask merged = marked;
        isKnown |= goOnFrom(merged, markGiven(own, variant, task, resultsAsked(own, variant, task, examiner, watch_)),
                            earnsCredit);
        if (isKnown)
            marked = std::move(merged);
    }
    if (!isKnown) {
        // They may follow rightly from a matrix that we could not read.
        for (Item& item : marked.items) {
            if (item.status == Item::Status::Wrong)
                item = {item.expected, Item::Status::Unseen, 0, item.found, item.place, item.firstLine, item.endLine};
        }
        return marked;
    }
    marked.miscopies = wrongPayoffs(nearest->problem, given);
    Item matrix{*std::ranges::find(asked, builtMatrix, &Result::name),
                marked.miscopies.empty() ? Item::Status::Right : Item::Status::Wrong};
    if (!marked.miscopies.empty())
        matrix.share = shareOfRightRows(marked.miscopies, given);
    if (work_) {
        matrix.place = work_->contents[nearest->firstLine].place;
        matrix.firstLine = nearest->firstLine;
        matrix.endLine = nearest->endLine;
    }
    marked.items.insert(marked.items.begin(), std::move(matrix));
    return marked;
}

} // namespace maximin
