#include "core/games/search/DocumentGames.h"

#include "core/documents/NumberReader.h"
#include "core/documents/contents/Contents.h"
#include "core/games/search/Derived.h"
#include "core/games/search/Headings.h"
#include "core/games/search/NumberBlocks.h"
#include "core/games/search/TextGame.h"
#include "core/games/search/Unstacking.h"
#include "core/games/table/Wording.h"

#include "core/games/Pair.h"
#include <algorithm>

namespace maximin {

namespace {

using Shape = NumberBlock::Shape;

const Game& gameOf(const NumberBlock& block)
{
    return block.reading->project.task().problem.game();
}

/// Gathers the games of a file, section by section. Throws a `ReadError`.
class GameCollector {
public:
    GameCollector(Contents contents, const ReadOptions& options, const Watch& watch)
        : contents_(unstacked(std::move(contents))), sections_(sectionsOf(contents_)), options_(options), watch_(watch)
    {
        result_.project.tasks.clear();
    }

    ImportedGame readDocument() &&
    {
        std::optional<NumberBlock> lastResort;
        for (const HeadedPart& section : sections_) {
            if (section.title.isEmpty() && sections_.back().isReport)
                continue;
            std::vector<NumberBlock> blocks = blocksOf(section);
            const bool isAlone = blocks.size() == 1 && !section.title.isEmpty();
            const auto isGame = [&](const NumberBlock& block) {
                const bool isRow = block.shape == Shape::Row && block.reading && contents_[block.firstLine].table != 0;
                return block.shape == Shape::Matrix || (isRow && (isWorkbook() || isAlone));
            };
            for (const NumberBlock& block : blocks) {
                const auto weight = [](const NumberBlock& each) {
                    return std::pair(each.shape, each.shape == Shape::Column ? each.numbers : 0);
                };
                const bool isSpare =
                    (block.isIterationsOrTableau || !isGame(block)) && contents_[block.firstLine].table != 0;
                if (isSpare && (!lastResort || weight(block) > weight(*lastResort)))
                    lastResort = block;
            }
            std::erase_if(blocks, std::not_fn(isGame));
            addGames(section, blocks);
        }
        if (result_.project.tasks.empty() && lastResort)
            add({}, *lastResort, {});
        if (result_.project.tasks.empty())
            throw ReadError{
                holdsPicture({.endLine = contents_.size()}) ? ReadCause::OnlyPictures : ReadCause::NoNumbers, {1, 1}};
        return std::move(*this).finish();
    }

    /// Empty unless several headings have numbers under them, or the text `failed` to read as one game.
    std::optional<ImportedGame> readText(bool failed) &&
    {
        std::vector<std::vector<NumberBlock>> blocks;
        int withGames = 0;
        for (const HeadedPart& section : sections_) {
            blocks.push_back(blocksOf(section));
            if (section.title.isEmpty() && sections_.size() > 1 &&
                std::ranges::count(blocks.back(), Shape::Matrix, &NumberBlock::shape) == 0)
                blocks.back().clear();
            withGames += blocks.back().empty() ? 0 : 1;
        }
        if (withGames < 2 &&
            !(failed && std::ranges::any_of(blocks, [&](const auto& each) { return standApart(each); })))
            return std::nullopt;

        for (std::size_t k = 0; k < sections_.size(); ++k) {
            const HeadedPart& section = sections_[k];
            if (!blocks[k].empty() && !standApart(blocks[k])) {
                // All of the section is read, so that a damaged row is refused and not lost.
                Contents lines(contents_.begin() + section.firstLine, contents_.begin() + section.endLine);
                if (blocks[k].front().firstLine > section.firstLine)
                    lines.front().text.clear();
                blocks[k].front().endLine = blocks[k].back().endLine;
                blocks[k].front().reading = readTextGame(lines, options_);
                blocks[k].resize(1);
            }
            addGames(section, blocks[k]);
        }
        return result_.project.tasks.empty() ? std::nullopt : std::optional(std::move(*this).finish());
    }

private:
    [[nodiscard]] bool isWorkbook() const { return contents_.front().place.isSheetCell; }

    [[nodiscard]] std::vector<NumberBlock> blocksOf(const HeadedPart& section) const
    {
        return readBlocks(contents_, section.firstLine, section.endLine, options_, watch_);
    }

    [[nodiscard]] bool holdsPicture(const HeadedPart& section) const
    {
        return std::any_of(contents_.begin() + section.firstLine, contents_.begin() + section.endLine,
                           [](const ContentLine& line) { return line.holdsPicture(); });
    }

    /// The "б)" or "B =" above a matrix, without its signs.
    [[nodiscard]] QString labelOf(const NumberBlock& block) const
    {
        static const QRegularExpression label(
            R"(^\s*(?|(\d{1,3}|\p{L})[.)](?:\h*\p{Lu}\h*=)?|(\d{1,3})\h+\p{Lu}\h*=|(?:(?i:матрица|matrix|игрок|player|выигрыши?|игрока|payoffs?|of)\h+)*(\p{Lu})\h*[=:]?)\s*$)");
        for (std::size_t line = block.firstLine; line > 0 && line + 3 > block.firstLine; --line) {
            if (!contents_[line - 1].text.trimmed().isEmpty())
                return label.match(contents_[line - 1].text).captured(1);
        }
        return {};
    }

    [[nodiscard]] QString captionOf(const NumberBlock& block) const
    {
        static const QRegularExpression caption(R"(^(?:Таблица|Table) \d.{0,80}$)");
        return block.firstLine > 0 ? caption.match(contents_[block.firstLine - 1].text.simplified()).captured()
                                   : QString();
    }

    /// Whether the blocks of a plain text are surely not the pieces of one matrix.
    [[nodiscard]] bool standApart(const std::vector<NumberBlock>& blocks) const
    {
        const auto isLabelled = [&](const NumberBlock& block) {
            return block.shape == Shape::Matrix && !labelOf(block).isEmpty();
        };
        return blocks.size() > 1 && blocks.front().shape == Shape::Matrix && !blocks.front().isIterationsOrTableau &&
               (std::ranges::all_of(blocks, isLabelled) ||
                std::ranges::any_of(blocks, &NumberBlock::isIterationsOrTableau));
    }

    /// Two matrices marked A and B hold the payoffs of the two players.
    bool joinPayoffsOfBoth(std::vector<NumberBlock>& blocks)
    {
        if (blocks.size() != 2 || !blocks[0].reading || !blocks[1].reading ||
            !QStringList{"AB", "АВ", "АБ"}.contains(labelOf(blocks[0]) + labelOf(blocks[1])))
            return false;
        const Game& a = gameOf(blocks[0]);
        const Game& b = gameOf(blocks[1]);
        if (a.rows() != b.rows() || a.columns() != b.columns())
            return false;
        result_.notices.push_back(addPayoffsOfB(blocks[0].reading->project.task().problem,
                                                blocks[1].reading->project.task().problem,
                                                [&](Cell) { return contents_[blocks[1].firstLine].place; }));
        return true;
    }

    /// The first block is the game. A further one is another, unless it is derived or comes amid the workings.
    void addGames(const HeadedPart& section, std::vector<NumberBlock>& blocks)
    {
        if (joinPayoffsOfBoth(blocks))
            blocks.pop_back();
        std::vector<const NumberBlock*> games;
        bool amidWorkings = false;
        for (const NumberBlock& block : blocks) {
            const ContentLine& start = contents_[block.firstLine];
            if (&block != &blocks.front() && start.place.sheet != contents_[(&block - 1)->firstLine].place.sheet)
                amidWorkings = false;
            const auto isSource = [&](const NumberBlock* game) { return isDerived(gameOf(block), gameOf(*game)); };
            if (block.isIterationsOrTableau || amidWorkings ||
                (block.reading && labelOf(block).isEmpty() && std::ranges::any_of(games, isSource))) {
                amidWorkings = !games.empty();
            } else if (block.reading) {
                games.push_back(&block);
                amidWorkings = section.isReport;
            } else if (games.empty() && (!isWorkbook() || result_.project.tasks.empty())) {
                throw block.reading.error();
            } else {
                result_.notices.push_back(
                    {.kind = ReadNotice::Kind::PartSkipped, .line = start.place.line, .fault = block.reading.error()});
            }
            if (std::ssize(games) > Project::mostTasks)
                throw ReadError{ReadCause::TooManyGames, start.place};
        }
        const bool labelsDiffer = std::ranges::any_of(
            games, [&](const NumberBlock* game) { return labelOf(*game) != labelOf(*games.front()); });
        for (const NumberBlock* game : games)
            add(section, *game, labelsDiffer ? labelOf(*game) : QString());
        if (games.size() == 1 && !section.title.isEmpty() && !section.isReport)
            result_.project.tasks.back().problem.statement = statementOf(section, blocks).toStdString();
        if (blocks.empty() && !section.title.isEmpty())
            empty_.push_back(&section);
    }

    void add(const HeadedPart& section, const NumberBlock& block, const QString& label)
    {
        if (!block.reading)
            throw block.reading.error();
        const ContentLine& start = contents_[block.firstLine];
        if (result_.project.taskCount() == Project::mostTasks)
            throw ReadError{ReadCause::TooManyGames, start.place};
        Task task = block.reading->project.task();
        if (!section.title.isEmpty() || !label.isEmpty())
            task.problem.title = (section.title + (label.isEmpty() ? "" : u' ' + label + u')')).trimmed().toStdString();
        else if (block.firstLine > 0 && contents_[block.firstLine - 1].isCaption())
            task.problem.title = contents_[block.firstLine - 1].text.toStdString();
        Candidate& found = result_.candidates.emplace_back(
            Candidate{.kind = Candidate::Kind::Game, .place = start.place, .task = result_.project.taskCount()});
        found.title = QString::fromStdString(task.problem.title);
        for (std::size_t line = block.firstLine; line < block.endLine && found.cells.size() < Candidate::mostShown;
             ++line)
            found.cells.push_back(contents_[line].text.split(u'\t').mid(0, Candidate::mostShown));
        result_.project.tasks.push_back(std::move(task));
        spareTitles_ << (start.place.sheet.isEmpty() ? captionOf(block) : start.place.sheet);
        std::ranges::copy(block.reading->notices, std::back_inserter(result_.notices));
    }

    /// The words around the game, but not those of a solution that follows it.
    [[nodiscard]] QString statementOf(const HeadedPart& section, const std::vector<NumberBlock>& blocks) const
    {
        static const QRegularExpression marks(R"(^[\s#*.:;,"|)—–-]+|[\s;,|*]+$)");
        constexpr int longest = 4000;
        const NumberBlock& game = blocks.front();
        QStringList words;
        for (std::size_t line = section.firstLine; line < (blocks.size() > 1 ? game.firstLine : section.endLine);
             ++line) {
            QString text = contents_[line].text.simplified();
            if (line == section.firstLine) {
                const QString own =
                    section.title.mid(std::max<qsizetype>(0, section.title.lastIndexOf(headingPattern())));
                text = text.contains(own) ? text.section(own, 1) : text;
            }
            const bool isRow = (line >= game.firstLine && line < game.endLine) || contents_[line].place.table > 0;
            if (!isRow && hasLongWord(text) && !text.startsWith(u'\\'))
                words << text.remove(marks);
        }
        return words.join(u'\n').left(longest);
    }

    ImportedGame finish() &&
    {
        std::vector<Task>& tasks = result_.project.tasks;
        const bool titlesRepeat = std::ranges::all_of(
            tasks, [&](const Task& task) { return task.problem.title == tasks.front().problem.title; });
        for (std::size_t k = 0; k < tasks.size() && tasks.size() > 1; ++k) {
            const QString& name = spareTitles_[static_cast<qsizetype>(k)];
            if (tasks[k].problem.title.empty() || (titlesRepeat && spareTitles_.front() != spareTitles_.back()))
                tasks[k].problem.title = name.toStdString();
        }
        for (const HeadedPart* section : empty_) {
            const bool hasParts = section != &sections_.back() && section[1].title.startsWith(section->title + u'.');
            if (!hasParts && (tasks.size() > 1 || holdsPicture(*section)))
                result_.notices.push_back({.kind = ReadNotice::Kind::NoGameUnder,
                                           .line = contents_[section->firstLine].place.line,
                                           .text = section->title});
        }
        return std::move(result_);
    }

    Contents contents_;
    std::vector<HeadedPart> sections_;
    const ReadOptions& options_;
    const Watch& watch_;
    ImportedGame result_;
    QStringList spareTitles_; ///< Of the tasks, in case their own do not tell them apart
    std::vector<const HeadedPart*> empty_;
};

} // namespace

GameReading readDocumentGames(Contents contents, const ReadOptions& options, const Watch& watch)
try {
    return GameCollector(std::move(contents), options, watch).readDocument();
} catch (const ReadError& error) {
    return failure(error);
}

GameReading readTextGames(const QString& text, const ReadOptions& options, const Watch& watch)
try {
    // A longer text is one large game, and not worth a second look.
    constexpr qsizetype longestSheet = 1 << 22;
    GameReading one = readTextGame(text, options);
    const bool isNotation = one && text.left(100).contains(u"NFG");
    if (text.size() > longestSheet || isNotation || (one && !text.contains(headingPattern()) && !text.contains(u'№')))
        return one;
    auto contents = readContents({.format = FileFormat::Text, .text = text}, watch);
    auto several = contents ? GameCollector(std::move(*contents), options, watch).readText(!one) : std::nullopt;
    return several ? std::move(*several) : one;
} catch (const ReadError& error) {
    return failure(error);
}

} // namespace maximin
