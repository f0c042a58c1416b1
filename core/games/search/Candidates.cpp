#include "core/games/search/Candidates.h"

#include "core/games/Pair.h"
#include "core/games/search/Figures.h"
#include "core/games/table/Wording.h"

#include <QRegularExpression>

#include <algorithm>
#include <limits>

namespace maximin {

namespace {

/// The rows are variables such as x5, and the last one is the objective; or the columns are more of those variables.
bool namesVariables(const Problem& problem)
{
    const auto nameOf = [&](Player player, int index) {
        return QString::fromStdString(problem.strategyName(player, index));
    };
    const QString row = nameOf(Player::A, 0);
    const QString column = nameOf(Player::B, std::min(1, problem.game().columns() - 1));
    const QString last = nameOf(Player::A, problem.game().rows() - 1);
    return isIndexedLetter(row) && (QStringList{"F", "f", "Z", "z", "L", "W", "Δ"}.contains(last) ||
                                    (isIndexedLetter(column) && row[0] == column[0] &&
                                     !(isIndexedLetter(last) && isIndexedLetter(nameOf(Player::B, 0)))));
}

/// "№, m, n" over a row for each case.
bool listsCases(const NumberBlock& block)
{
    return std::ranges::any_of(
        std::span(block.cells).first(std::min<std::size_t>(2, block.cells.size())), [](QStringList row) {
            row.removeAll(QString());
            return row.size() > 1 && headsCases(row[0]) && !isIndexedLetter(row[1]) && row[1] != u"1";
        });
}

void showPayoffs(Candidate& candidate, const Problem& problem)
{
    candidate.cells.assign(std::min(problem.game().rows(), Candidate::mostShown), {});
    for (int i = 0; i < std::ssize(candidate.cells); ++i) {
        for (int j = 0; j < std::min(problem.game().columns(), Candidate::mostShown); ++j)
            candidate.cells[i] << writeCell(problem, {i, j});
    }
}

} // namespace

BlockJudge::BlockJudge(const Contents& contents, const ReadOptions& options, const Watch& watch)
    : contents_(contents), options_(options), watch_(watch),
      isOnBimatrixGames_(std::ranges::any_of(
          contents, [](const ContentLine& line) { return !line.isRow() && speaksOfBimatrix(line.text); })),
      mayHaveDecimalCommas_(!isOnBimatrixGames_ || std::ranges::any_of(contents, [](const ContentLine& line) {
          static const QRegularExpression cyrillic(R"(\p{Cyrillic}{4})");
          return line.text.contains(cyrillic);
      }))
{
}

bool BlockJudge::wantsPairs(const HeadedPart& section) const
{
    return !mayHaveDecimalCommas_ || (isOnBimatrixGames_ && !section.title.isEmpty() &&
                                      std::any_of(contents_.begin() + section.firstLine,
                                                  contents_.begin() + std::min(section.endLine, section.firstLine + 3),
                                                  [](const ContentLine& line) { return speaksOfBimatrix(line.text); }));
}

QString BlockJudge::leadOf(const NumberBlock& block) const
{
    static const QRegularExpression call(R"((?:\w+\.)?(?:(?:as)?array|[Mm]atrix|mat|tensor)\h*\(\h*$)");
    static const QRegularExpression name(R"(^\s*\p{Lu}\w?\h*=(?=[^=]*$))");
    if (const QString lead = block.lead.value_or("").remove(call).trimmed(); !lead.isEmpty())
        return lead;
    for (std::size_t line = block.firstLine; line < block.endLine && contents_[line].table == 0; ++line) {
        if (const auto match = name.match(contents_[line].text.left(100)); match.hasMatch())
            return match.captured().trimmed();
    }
    for (std::size_t line = block.firstLine; line > 0 && line + 3 > block.firstLine; --line) {
        if (const QString text = contents_[line - 1].text.right(200).trimmed(); !text.isEmpty())
            return contents_[line - 1].table == 0 ? text : QString();
    }
    return {};
}

QString BlockJudge::labelOf(const NumberBlock& block) const
{
    static const QRegularExpression label(
        R"(^(?|[;,]?\h*\(?(\d{1,3}|\p{L})[.)](?:\h*\p{Lu}\h*=)?|(\d{1,3})\h+\p{Lu}\h*=|)"
        R"((?:(?i:матрица|matrix|игрок|player|выигрыши?|игрока|payoffs?|of)\h+)*(\p{Lu})\h*[=:]?|.*\h(\p{Lu})\h*=)$)");
    static const QRegularExpression number(R"(^\d{1,3}$)");
    const QString lead = leadOf(block);
    const ContentLine& start = contents_[block.firstLine];
    // A bare number beside a matrix is that of its variant, unless it ends the page before.
    if (start.kind == ContentKind::MatrixRow && lead.contains(number) &&
        contents_[block.firstLine - 1].place.page == start.place.page)
        return lead;
    return label.match(lead).captured(1);
}

Candidate BlockJudge::candidateAt(std::size_t first, std::size_t end, std::size_t top) const
{
    constexpr int linesBefore = 4;
    Candidate candidate{.place = contents_[first].place};
    for (std::size_t line = first; line < end && contents_[line].place.page == candidate.place.page; ++line)
        candidate.box |= contents_[line].box;
    QStringList before;
    for (std::size_t line = first; line > top && line + 3 * linesBefore > first && before.size() < linesBefore;
         --line) {
        const ContentLine& above = contents_[line - 1];
        if ((!above.isRow() || above.cellCount() == 1) && readsAsWords(above.text))
            before.prepend(above.text.right(300).simplified());
    }
    candidate.before = before.join(u'\n');
    return candidate;
}

/// A and B are a pair as they stand. Other names need words that say so, or a call that takes both.
bool BlockJudge::arePair(const JudgedBlock& first, const JudgedBlock& second) const
{
    constexpr std::size_t farthest = 4;
    const NumberBlock& a = first.block;
    const NumberBlock& b = second.block;
    const auto isMatrix = [](const NumberBlock& block) {
        return block.reading && block.problem().isZeroSum() && !block.problem().hasOwnPayoffsOfB() &&
               !block.isIterationsOrTableau;
    };
    if (!isMatrix(a) || !isMatrix(b) || a.problem().game().whole() != b.problem().game().whole() ||
        b.firstLine > a.endLine + farthest)
        return false;
    if (QStringList{"AB", "АВ", "АБ"}.contains(first.label + second.label))
        return true;
    if (isOnBimatrixGames_ && leadOf(a).contains(u'1') && leadOf(a).size() == leadOf(b).size()) {
        QString renamed = leadOf(a);
        if (renamed.replace(renamed.indexOf(u'1'), 1, u'2') == leadOf(b) && first.label.isEmpty())
            return true;
    }
    const bool isItem = !first.label.isEmpty() && !first.label[0].isUpper();
    const bool isBrief =
        leadOf(b).size() < 60 && (b.lead || !readsAsSentence(leadOf(b)) || speaksOfTwoMatrices(leadOf(b)));
    return !isItem && isBrief &&
           (options_.barePairs || speaksOfTwoMatrices(first.candidate.before) || speaksOfTwoMatrices(leadOf(a)));
}

/// Whether its first row is the result of a formula a little above it.
bool BlockJudge::hasComputedRow(const NumberBlock& block) const
{
    constexpr std::size_t farthest = 30;
    if (block.cells.empty() || block.cells.front().size() < 3)
        return false;
    const QString result = "=(" + block.cells.front().join(QString()) + u')';
    return std::any_of(contents_.begin() + (block.firstLine - std::min(block.firstLine, farthest)),
                       contents_.begin() + block.firstLine, [&](const ContentLine& line) {
                           return line.text.right(200).simplified().remove(u' ').contains(result);
                       });
}

Candidate::Kind BlockJudge::kindOf(const JudgedBlock& judged, const HeadedPart& section, bool isAlone) const
{
    using enum Candidate::Kind;
    const NumberBlock& block = judged.block;
    const QString head = block.cells.empty() ? QString() : block.cells.front().join(u' ');
    if (!block.reading)
        return !block.isIterationsOrTableau ? Unknown : headsTableau(head) ? Derived : Iterations;
    const Problem& problem = block.problem();
    const auto& game = problem.game();
    if (block.isIterationsOrTableau || namesVariables(problem))
        return namesVariables(problem) || headsTableau(head) ? Derived : Iterations;

    const ContentLine& start = contents_[block.firstLine];
    const bool hasProse = !judged.candidate.before.isEmpty() && !start.place.isSheetCell;
    const bool isItem = !judged.label.isEmpty() && !judged.label[0].isUpper();
    const bool follows = gamesInSection_ > 0 && !isItem;
    // One row of values with their probabilities is a distribution.
    if (problem.kind() == GameKind::Nature)
        return game.rows() == 1 && (hasProse || !isAlone) ? Unknown : Nature;
    if (problem.kind() == GameKind::Bimatrix) {
        const auto isKnown = [&](const auto& part) {
            return std::ranges::any_of(sources_, [&](const Source& each) { return isSubgame(part, each.game); });
        };
        return follows && isKnown(game) && isKnown(problem.payoffsOfB().game()) ? Derived : Pair;
    }
    // A table that is all there is may hold any figures.
    if (isAlone && start.table != 0 && section.title.isEmpty() && !hasProse)
        return Game;
    if (accumulates(game))
        return Iterations;
    const bool opensTask = !section.title.isEmpty() && gamesInSection_ == 0;
    const auto isSource = [&](const Source& source) {
        // A listing repeats the game of its report, though it may have been edited since.
        if (block.lead && !source.isCode && isNearCopy(game, source.game))
            return true;
        // What holds a reduced matrix and one more row may well be another game.
        return (source.isGame || (game.rows() > source.game.rows()) == (game.columns() > source.game.columns())) &&
               isDerived(game, source.game);
    };
    if (follows && (section.isReport || hasComputedRow(block) || speaksOfWorking(leadOf(block)) || holdsBasis(game) ||
                    holdsMixtures(game) || (looksComputed(game) && !looksComputed(sources_.front().game)) ||
                    std::ranges::any_of(sources_, isSource)))
        return Derived;
    if (section.isReport)
        return Game;
    // The program at the end of a report repeats the games of all its tasks.
    const auto isCopied = [&](const Source& source) { return !source.isCode && isSubgame(game, source.game); };
    if (block.lead && !isAlone && !isItem && std::ranges::any_of(sources_, isCopied))
        return Derived;
    const QString words = judged.candidate.before + u'\n' + block.lead.value_or("") + u'\n' + head;
    const bool isAnnounced = speaksOfMatrix(leadOf(block));
    if (listsCases(block) || (!isAlone && holdsDistribution(game)) ||
        (!isAnnounced && !isItem &&
         (countsSteps(game) || holdsMixtures(game) || holdsBasis(game) || (looksComputed(game) && !isAlone))))
        return Unknown;
    if (block.shape != NumberBlock::Shape::Matrix)
        return isAlone && (!hasProse || !problem.hasStrategyNames() || opensTask) ? Game : Unknown;

    // Brackets and the usual names of strategies speak for themselves. Other rows of numbers need a word.
    const bool hasUsualNames = block.cells.size() > 1 && isIndexedLetter(block.cells[1].value(0));
    const bool isBareTable = start.table != 0 && !problem.hasStrategyNames();
    return block.lead || start.text.startsWith(u'[') || isBareTable || hasUsualNames || !hasProse ||
                   !judged.label.isEmpty() || (opensTask && isAlone) || speaksOfGame(words) ||
                   (isAlone && !problem.hasStrategyNames() && start.place.page == 0)
               ? Game
               : Unknown;
}

std::vector<JudgedBlock> BlockJudge::judge(const HeadedPart& section, std::vector<NumberBlock> blocks)
{
    constexpr std::size_t mostSources = 12;
    const auto weightOf = [](const NumberBlock& block) {
        return block.shape == NumberBlock::Shape::Column ? block.numbers : std::numeric_limits<int>::max();
    };
    const bool areSeveral = blocks.size() > 1;
    const int heaviest = areSeveral ? weightOf(*std::ranges::max_element(blocks, {}, weightOf)) : 0;
    std::erase_if(blocks, [&](const NumberBlock& block) {
        const ContentLine& start = contents_[block.firstLine];
        return block.shape != NumberBlock::Shape::Matrix &&
               (start.table == 0 || weightOf(block) < heaviest || (areSeveral && start.kind == ContentKind::MatrixRow));
    });
    std::vector<JudgedBlock> all;
    for (NumberBlock& block : blocks) {
        Candidate candidate = candidateAt(block.firstLine, block.endLine, section.firstLine);
        candidate.place.column += block.firstCell;
        candidate.cells = block.cells;
        const QString label = labelOf(block);
        all.push_back({std::move(block), std::move(candidate), label});
    }

    std::vector<JudgedBlock> result;
    gamesInSection_ = 0;
    for (std::size_t k = 0; k < all.size(); ++k) {
        watch_.check();
        const auto sharesSheet = [&](std::size_t other) {
            return other < all.size() &&
                   contents_[all[other].block.firstLine].place.sheet == all[k].candidate.place.sheet;
        };
        const bool isAlone = !sharesSheet(k - 1) && !sharesSheet(k + 1);
        const bool opensPair = k + 1 < all.size() && arePair(all[k], all[k + 1]) &&
                               !(k + 2 < all.size() && QStringList{"C", "С", "В"}.contains(all[k + 2].label) &&
                                 all[k + 2].block.firstLine < all[k + 1].block.endLine + 3);
        JudgedBlock& judged = result.emplace_back(std::move(all[k]));
        Candidate& candidate = judged.candidate;
        candidate.kind = kindOf(judged, section, isAlone);
        if (!judged.block.reading) {
            candidate.fault = judged.block.reading.error();
            judged.isDamaged = candidate.kind == Candidate::Kind::Unknown && gamesInSection_ == 0 &&
                               judged.block.shape == NumberBlock::Shape::Matrix &&
                               (isAlone || candidate.before.isEmpty() || speaksOfMatrix(leadOf(judged.block)));
            continue;
        }
        const bool isFirst = judged.isGame() && gamesInSection_++ == 0;
        // Nothing follows from the last block, which in a sheet that is one large game spares a copy.
        const bool isLast = k + 1 == all.size() && section.endLine == contents_.size();
        if (!isLast && (judged.isGame() || (candidate.kind == Candidate::Kind::Derived && !sources_.empty() &&
                                            judged.block.shape == NumberBlock::Shape::Matrix)))
            sources_.insert(sources_.begin() + (isFirst ? 0 : 1),
                            {judged.block.problem().game(), judged.isGame(), judged.block.lead.has_value()});
        if (!isLast && candidate.kind == Candidate::Kind::Pair)
            sources_.insert(sources_.begin() + 1, {judged.block.problem().payoffsOfB().game(), true});
        sources_.resize(std::min(sources_.size(), mostSources));
        if (opensPair && judged.isGame()) {
            const JudgedBlock& second = all[++k];
            Problem& problem = judged.block.reading->project.task().problem;
            judged.block.reading->notices.push_back(
                addPayoffsOfB(problem, second.block.problem(), [&](Cell) { return second.candidate.place; }));
            judged.block.endLine = second.block.endLine;
            judged.label.clear();
            sources_.insert(sources_.begin() + 1, {second.block.problem().game(), true, second.block.lead.has_value()});
            candidate.kind = problem.isZeroSum() ? Candidate::Kind::Game : Candidate::Kind::Pair;
            candidate.box |= second.candidate.place.page == candidate.place.page ? second.candidate.box : QRectF();
            showPayoffs(candidate, problem);
        } else if (judged.block.lead || contents_[judged.block.firstLine].text.contains(u"\\begin{")) {
            showPayoffs(candidate, judged.block.problem());
        }
    }

    for (std::size_t line = section.firstLine; line < section.endLine && gamesInSection_ == 0; ++line) {
        if (!contents_[line].holdsPicture())
            continue;
        Candidate picture = candidateAt(line, line + 1, section.firstLine);
        picture.kind = Candidate::Kind::Picture;
        const QString below = line + 1 < section.endLine ? contents_[line + 1].text.left(100) : QString();
        if (speaksOfMatrix(picture.before.section(u'\n', -1) + contents_[line].text.left(400) + below) ||
            (!section.title.isEmpty() && line < section.firstLine + 3))
            result.push_back({{.firstLine = line, .endLine = line + 1}, std::move(picture)});
    }
    if (gamesInSection_ == 0)
        std::ranges::stable_sort(result, {}, [](const JudgedBlock& each) { return each.block.firstLine; });
    return result;
}

} // namespace maximin
