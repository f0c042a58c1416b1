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

/// Whether its first row is the result of a formula a little above it.
bool hasComputedRow(const Contents& contents, const NumberBlock& block)
{
    constexpr std::size_t farthest = 30;
    if (block.cells.empty() || block.cells.front().size() < 3)
        return false;
    const QString result = "=(" + block.cells.front().join(QString()) + u')';
    return std::any_of(
        contents.begin() + (block.firstLine - std::min(block.firstLine, farthest)), contents.begin() + block.firstLine,
        [&](const ContentLine& line) { return line.text.right(200).simplified().remove(u' ').contains(result); });
}

void showPayoffs(NumberBlock& block)
{
    const Game& game = block.problem().game();
    block.cells.assign(std::min(game.rows(), Candidate::mostShown), {});
    for (int i = 0; i < std::ssize(block.cells); ++i) {
        for (int j = 0; j < std::min(game.columns(), Candidate::mostShown); ++j)
            block.cells[i] << writeCell(block.problem(), {i, j});
    }
}

QString introOf(const Contents& contents, const NumberBlock& block)
{
    static const QRegularExpression call(R"((?:\w+\.)?(?:(?:as)?array|[Mm]atrix|mat|tensor)\h*\(\h*$)");
    static const QRegularExpression name(R"(^\s*\p{Lu}\w?\h*=(?=[^=]*$))");
    if (const QString lead = block.lead.value_or("").remove(call).trimmed(); !lead.isEmpty())
        return lead;
    for (std::size_t line = block.firstLine; line < block.endLine && contents[line].table == 0; ++line) {
        if (const auto match = name.match(contents[line].text.left(100)); match.hasMatch())
            return match.captured().trimmed();
    }
    for (std::size_t line = block.firstLine; line > 0 && line + 3 > block.firstLine; --line) {
        if (const QString text = contents[line - 1].text.right(200).trimmed(); !text.isEmpty())
            return contents[line - 1].table == 0 ? text : QString();
    }
    return {};
}

QString labelOf(const Contents& contents, const NumberBlock& block)
{
    static const QRegularExpression label(
        R"(^(?|[;,]?\h*\(?(\d{1,3}|\p{L})[.)](?:\h*\p{Lu}\h*=)?|(\d{1,3})\h+\p{Lu}\h*=|)"
        R"((?:(?i:матрица|matrix|игрок|player|выигрыши?|игрока|payoffs?|of)\h+)*(\p{Lu})\h*[=:]?|.*\h(\p{Lu})\h*=)$)");
    static const QRegularExpression number(R"(^\d{1,3}$)");
    const ContentLine& start = contents[block.firstLine];
    // A bare number beside a matrix is that of its variant, unless it ends the page before.
    if (start.kind == ContentKind::MatrixRow && block.intro.contains(number) &&
        contents[block.firstLine - 1].place.page == start.place.page)
        return block.intro;
    return label.match(block.intro).captured(1);
}

/// Gives a block its place, and the words above it as far up as `top`.
void locateBlock(const Contents& contents, NumberBlock& block, std::size_t top)
{
    constexpr int linesBefore = 4;
    const std::size_t first = block.firstLine;
    block.place = contents[first].place;
    block.place.column += block.firstCell;
    for (std::size_t line = first; line < block.endLine && contents[line].place.page == block.place.page; ++line)
        block.box |= contents[line].box;
    QStringList before;
    for (std::size_t line = first; line > top && line + 3 * linesBefore > first && before.size() < linesBefore;
         --line) {
        const ContentLine& above = contents[line - 1];
        if ((!above.isRow() || above.cellCount() == 1) && readsAsWords(above.text))
            before.prepend(above.text.right(300).simplified());
    }
    block.before = before.join(u'\n');
}

/// Adds the pictures that seem to show a matrix, each in its place.
void addPictures(const Contents& contents, const HeadedPart& section, std::vector<NumberBlock>& blocks)
{
    for (std::size_t line = section.firstLine; line < section.endLine; ++line) {
        if (!contents[line].holdsPicture())
            continue;
        NumberBlock picture{{Candidate::Kind::Picture}, line, line + 1};
        locateBlock(contents, picture, section.firstLine);
        const QString below = line + 1 < section.endLine ? contents[line + 1].text.left(100) : QString();
        if (speaksOfMatrix(picture.before.section(u'\n', -1) + contents[line].text.left(400) + below) ||
            (!section.title.isEmpty() && line < section.firstLine + 3))
            blocks.push_back(std::move(picture));
    }
    std::ranges::stable_sort(blocks, {}, &NumberBlock::firstLine);
}

} // namespace

BlockJudge::BlockJudge(const BlockCutter& cutter)
    : cutter_(cutter), contents_(cutter.contents),
      isOnBimatrixGames_(std::ranges::any_of(
          contents_, [](const ContentLine& line) { return !line.isRow() && speaksOfBimatrix(line.text); })),
      mayHaveDecimalCommas_(!isOnBimatrixGames_ || std::ranges::any_of(contents_, [](const ContentLine& line) {
          static const QRegularExpression cyrillic(R"(\p{Cyrillic}{4})");
          return line.text.contains(cyrillic);
      }))
{
}

std::vector<NumberBlock> BlockJudge::blocksIn(const HeadedPart& section) const
{
    // 7,3 in every cell is a pair in a task on a bimatrix game, or anywhere in an English text on such games.
    BlockCutter cutter = cutter_;
    cutter.options.barePairs |=
        !mayHaveDecimalCommas_ || (isOnBimatrixGames_ && !section.title.isEmpty() &&
                                   std::any_of(contents_.begin() + section.firstLine,
                                               contents_.begin() + std::min(section.endLine, section.firstLine + 3),
                                               [](const ContentLine& line) { return speaksOfBimatrix(line.text); }));
    std::vector<NumberBlock> blocks = cutter.cut(section.firstLine, section.endLine);
    for (NumberBlock& block : blocks) {
        block.intro = introOf(contents_, block);
        block.label = labelOf(contents_, block);
    }
    return blocks;
}

/// A and B are a pair as they stand. Other names need words that say so, or a call that takes both.
bool BlockJudge::arePair(const NumberBlock& a, const NumberBlock& b) const
{
    constexpr std::size_t farthest = 4;
    const auto isMatrix = [](const NumberBlock& block) {
        return block.reading && block.problem().isZeroSum() && !block.problem().hasOwnPayoffsOfB() &&
               !block.isIterationsOrTableau;
    };
    if (!isMatrix(a) || !isMatrix(b) || a.problem().game().whole() != b.problem().game().whole() ||
        b.firstLine > a.endLine + farthest)
        return false;
    if (QStringList{"AB", "АВ", "АБ"}.contains(a.label + b.label))
        return true;
    if (const qsizetype one = a.intro.indexOf(u'1');
        isOnBimatrixGames_ && a.label.isEmpty() && one >= 0 && QString(a.intro).replace(one, 1, u'2') == b.intro)
        return true;
    const bool isBrief = b.intro.size() < 60 && (b.lead || !readsAsSentence(b.intro) || speaksOfTwoMatrices(b.intro));
    return !a.isItem() && isBrief &&
           (cutter_.options.barePairs || speaksOfTwoMatrices(a.before) || speaksOfTwoMatrices(a.intro));
}

Candidate::Kind BlockJudge::kindOf(const NumberBlock& block, const HeadedPart& section, bool isAlone) const
{
    using enum Candidate::Kind;
    const QString head = block.cells.empty() ? QString() : block.cells.front().join(u' ');
    if (block.reading && namesVariables(block.problem()))
        return Derived;
    if (block.isIterationsOrTableau)
        return headsTableau(head) ? Derived : Iterations;
    if (!block.reading)
        return Unknown;
    const Problem& problem = block.problem();
    const auto& game = problem.game();

    const ContentLine& start = contents_[block.firstLine];
    const bool hasProse = !block.before.isEmpty() && !start.place.isSheetCell;
    const bool follows = gamesInSection_ > 0 && !block.isItem();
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
    if (follows &&
        (section.isReport || hasComputedRow(contents_, block) || speaksOfWorking(block.intro) || holdsBasis(game) ||
         holdsMixtures(game) || (looksComputed(game) && !looksComputed(sources_.front().game)) ||
         std::ranges::any_of(sources_, isSource)))
        return Derived;
    if (section.isReport)
        return Game;
    // The program at the end of a report repeats the games of all its tasks.
    const auto isCopied = [&](const Source& source) { return !source.isCode && isSubgame(game, source.game); };
    if (block.lead && !isAlone && !block.isItem() && std::ranges::any_of(sources_, isCopied))
        return Derived;
    const QString words = block.before + u'\n' + block.lead.value_or("") + u'\n' + head;
    const bool isAnnounced = speaksOfMatrix(block.intro);
    if (listsCases(block) || (!isAlone && holdsDistribution(game)) ||
        (!isAnnounced && !block.isItem() &&
         (countsSteps(game) || holdsMixtures(game) || holdsBasis(game) || (looksComputed(game) && !isAlone))))
        return Unknown;
    if (!block.isMatrix())
        return isAlone && (!hasProse || !problem.hasStrategyNames() || opensTask) ? Game : Unknown;

    // Brackets and the usual names of strategies speak for themselves. Other rows of numbers need a word.
    const bool hasUsualNames = block.cells.size() > 1 && isIndexedLetter(block.cells[1].value(0));
    const bool isBareTable = start.table != 0 && !problem.hasStrategyNames();
    return block.lead || start.text.startsWith(u'[') || isBareTable || hasUsualNames || !hasProse ||
                   !block.label.isEmpty() || (opensTask && isAlone) || speaksOfGame(words) ||
                   (isAlone && !problem.hasStrategyNames() && start.place.page == 0)
               ? Game
               : Unknown;
}

std::vector<NumberBlock> BlockJudge::judge(const HeadedPart& section, std::vector<NumberBlock> blocks)
{
    constexpr std::size_t mostSources = 12;
    const auto weightOf = [](const NumberBlock& block) {
        return block.shape == NumberBlock::Shape::Column ? block.numbers : std::numeric_limits<int>::max();
    };
    const bool areSeveral = blocks.size() > 1;
    const int heaviest = areSeveral ? weightOf(*std::ranges::max_element(blocks, {}, weightOf)) : 0;
    std::erase_if(blocks, [&](const NumberBlock& block) {
        const ContentLine& start = contents_[block.firstLine];
        return !block.isMatrix() &&
               (start.table == 0 || weightOf(block) < heaviest || (areSeveral && start.kind == ContentKind::MatrixRow));
    });
    for (NumberBlock& block : blocks)
        locateBlock(contents_, block, section.firstLine);

    std::vector<NumberBlock> result;
    gamesInSection_ = 0;
    for (std::size_t k = 0; k < blocks.size(); ++k) {
        cutter_.watch.check();
        const auto sharesSheet = [&](std::size_t other) {
            return other < blocks.size() && contents_[blocks[other].firstLine].place.sheet == blocks[k].place.sheet;
        };
        const bool isAlone = !sharesSheet(k - 1) && !sharesSheet(k + 1);
        NumberBlock& block = result.emplace_back(std::move(blocks[k]));
        block.kind = kindOf(block, section, isAlone);
        if (!block.reading) {
            block.fault = block.reading.error();
            block.isDamaged = block.kind == Candidate::Kind::Unknown && gamesInSection_ == 0 && block.isMatrix() &&
                              (isAlone || block.before.isEmpty() || speaksOfMatrix(block.intro));
            continue;
        }
        Problem& problem = block.reading->project.task().problem;
        const bool isFirst = block.isGame() && gamesInSection_++ == 0;
        if (block.isGame() || (block.kind == Candidate::Kind::Derived && !sources_.empty() && block.isMatrix()))
            sources_.insert(sources_.begin() + (isFirst ? 0 : 1),
                            {problem.game(), block.isGame(), block.lead.has_value()});
        if (block.kind == Candidate::Kind::Pair)
            sources_.insert(sources_.begin() + 1, {problem.payoffsOfB().game(), true});
        sources_.resize(std::min(sources_.size(), mostSources));
        // A, B and C are three games.
        const bool opensPair = block.isGame() && k + 1 < blocks.size() && arePair(block, blocks[k + 1]) &&
                               !(k + 2 < blocks.size() && QStringList{"C", "С", "В"}.contains(blocks[k + 2].label) &&
                                 blocks[k + 2].firstLine < blocks[k + 1].endLine + 3);
        if (opensPair) {
            const NumberBlock& second = blocks[++k];
            block.reading->notices.push_back(
                addPayoffsOfB(problem, second.problem(), [&](Cell) { return second.place; }));
            block.endLine = second.endLine;
            block.label.clear();
            sources_.insert(sources_.begin() + 1, {second.problem().game(), true, second.lead.has_value()});
            block.kind = problem.isZeroSum() ? Candidate::Kind::Game : Candidate::Kind::Pair;
            block.box |= second.place.page == block.place.page ? second.box : QRectF();
        }
        if (opensPair || block.lead || contents_[block.firstLine].text.contains(u"\\begin{"))
            showPayoffs(block);
    }
    if (gamesInSection_ == 0)
        addPictures(contents_, section, result);
    return result;
}

} // namespace maximin
