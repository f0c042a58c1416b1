#include "core/games/search/DocumentGames.h"

#include "core/documents/contents/Contents.h"
#include "core/games/search/Candidates.h"
#include "core/games/search/TextGame.h"
#include "core/games/search/Unstacking.h"
#include "core/games/table/Wording.h"

#include <QSet>

#include <algorithm>

namespace maximin {

namespace {

using Shape = NumberBlock::Shape;

/// Gathers the games of a file, section by section. Throws a `ReadError`.
class GameCollector {
public:
    GameCollector(Contents contents, const ReadOptions& options, const Watch& watch)
        : contents_(unstacked(std::move(contents))), sections_(sectionsOf(contents_)), options_(options), watch_(watch),
          judge_(contents_, options, watch)
    {
        result_.project.tasks.clear();
    }

    ImportedGame readDocument() &&
    {
        for (const HeadedPart& section : sections_) {
            if (!section.title.isEmpty() || !sections_.back().isReport)
                add(section, judge_.judge(section, blocksIn(section)));
        }
        if (result_.candidates.empty()) {
            const bool hasPicture = std::ranges::any_of(contents_, &ContentLine::holdsPicture);
            throw ReadError{hasPicture ? ReadCause::OnlyPictures : ReadCause::NoNumbers, {1, 1}};
        }
        return std::move(*this).finish();
    }

    /// Empty unless several headings have numbers under them, or a text that `failed` as one game is a document.
    std::optional<ImportedGame> readText(bool failed) &&
    {
        std::vector<std::vector<NumberBlock>> blocks;
        int withNumbers = 0;
        bool isDocument = false;
        for (const HeadedPart& section : sections_) {
            blocks.push_back(blocksIn(section));
            if (section.title.isEmpty() && sections_.size() > 1 &&
                std::ranges::count(blocks.back(), Shape::Matrix, &NumberBlock::shape) == 0)
                blocks.back().clear();
            withNumbers += blocks.back().empty() ? 0 : 1;
            isDocument = isDocument || (failed && !isJustGame(section, blocks.back()));
        }
        if (withNumbers < 2 && !isDocument)
            return std::nullopt;

        for (std::size_t k = 0; k < sections_.size(); ++k) {
            const HeadedPart& section = sections_[k];
            if (blocks[k].empty() || !isJustGame(section, blocks[k])) {
                add(section, judge_.judge(section, std::move(blocks[k])));
                continue;
            }
            // All of the section is read, so that a damaged row is refused and not lost.
            NumberBlock& whole = blocks[k].front();
            Contents lines(contents_.begin() + section.firstLine, contents_.begin() + section.endLine);
            if (whole.firstLine > section.firstLine)
                lines.front().text.clear();
            if (GameReading game = readTextGame(lines, options_); game) {
                whole.endLine = blocks[k].back().endLine;
                whole.shape = Shape::Matrix;
                whole.reading = std::move(game);
                blocks[k].resize(1);
            } else if (!isDocument) {
                throw game.error();
            }
            add(section, judge_.judge(section, std::move(blocks[k])));
        }
        return result_.candidates.empty() ? std::nullopt : std::optional(std::move(*this).finish());
    }

private:
    [[nodiscard]] std::vector<NumberBlock> blocksIn(const HeadedPart& section) const
    {
        ReadOptions options = options_;
        options.barePairs = options.barePairs || judge_.wantsPairs(section);
        return readBlocks(contents_, section.firstLine, section.endLine, options, watch_);
    }

    /// In a plain text with few words, blocks may be the pieces of one matrix, unless they are marked as several.
    [[nodiscard]] bool isJustGame(const HeadedPart& section, const std::vector<NumberBlock>& blocks) const
    {
        if (blocks.empty())
            return true;
        const auto isWorded = [](const ContentLine& line) {
            return (readsAsWords(line.text) || line.text.contains(u'=')) && !isRowOfNumbers(line.text);
        };
        const auto isMarked = [&](const NumberBlock& block) {
            return block.shape == Shape::Matrix &&
                   (!block.lead.value_or("").trimmed().isEmpty() || !judge_.labelOf(block).isEmpty() ||
                    (block.firstLine > 0 && contents_[block.firstLine - 1].text.endsWith(u':')));
        };
        const bool areLists =
            blocks.front().lead && std::ranges::all_of(blocks, [&](const NumberBlock& block) {
                return block.lead || (block.shape != Shape::Matrix && readsAsWords(contents_[block.firstLine].text));
            });
        const auto prose =
            std::count_if(contents_.begin() + section.firstLine, contents_.begin() + section.endLine, isWorded);
        const bool isQuoted = areLists && blocks.front().lead->count(u' ') > 2 && hasLongWord(*blocks.front().lead);
        return prose < (areLists ? 2 : 5) && !isQuoted &&
               (blocks.size() == 1 || blocks.front().shape != Shape::Matrix || blocks.front().isIterationsOrTableau ||
                !(std::ranges::all_of(blocks, isMarked) ||
                  std::ranges::any_of(blocks, &NumberBlock::isIterationsOrTableau)));
    }

    [[nodiscard]] QString captionOf(const NumberBlock& block) const
    {
        static const QRegularExpression caption(R"(^(?:Таблица|Table) \d.{0,80}$)");
        return block.firstLine > 0 ? caption.match(contents_[block.firstLine - 1].text.simplified()).captured()
                                   : QString();
    }

    void add(const HeadedPart& section, std::vector<JudgedBlock> blocks)
    {
        const auto first = std::ranges::find_if(blocks, &JudgedBlock::isGame);
        const auto games = std::ranges::count_if(blocks, &JudgedBlock::isGame);
        const bool labelsDiffer =
            std::ranges::count_if(blocks,
                                  [](const JudgedBlock& each) { return each.isGame() && !each.label.isEmpty(); }) > 1 &&
            std::ranges::any_of(blocks,
                                [&](const JudgedBlock& each) { return each.isGame() && each.label != first->label; });
        if (blocks.empty() && !section.title.isEmpty())
            empty_.push_back(&section);
        for (JudgedBlock& judged : blocks) {
            NumberBlock& block = judged.block;
            Candidate& candidate = result_.candidates.emplace_back(std::move(judged.candidate));
            candidate.title =
                (section.title + (labelsDiffer && !judged.label.isEmpty() ? u' ' + judged.label + u')' : "")).trimmed();
            if (candidate.title.isEmpty() && block.firstLine > 0 && contents_[block.firstLine - 1].isCaption())
                candidate.title = contents_[block.firstLine - 1].text;
            if (judged.isDamaged)
                result_.notices.push_back(
                    {.kind = ReadNotice::Kind::PartSkipped, .line = candidate.place.line, .fault = candidate.fault});
            if (candidate.kind == Candidate::Kind::Picture && !section.title.isEmpty() && &judged == &blocks.front())
                result_.notices.push_back({.kind = ReadNotice::Kind::NoGameUnder,
                                           .line = contents_[section.firstLine].place.line,
                                           .text = section.title});
            if (!judged.isGame())
                continue;
            if (result_.project.taskCount() == Project::mostTasks)
                throw ReadError{ReadCause::TooManyGames, candidate.place};
            candidate.task = result_.project.taskCount();
            Problem& problem = result_.project.tasks.emplace_back(std::move(block.reading->project.task())).problem;
            if (!candidate.title.isEmpty())
                problem.title = candidate.title.toStdString();
            if (games == 1 && !section.title.isEmpty() && !section.isReport)
                problem.statement = statementOf(section, block, blocks.size() == 1).toStdString();
            spareTitles_ << (candidate.place.sheet.isEmpty() ? captionOf(block) : candidate.place.sheet);
            std::ranges::copy(block.reading->notices, std::back_inserter(result_.notices));
        }
    }

    /// The words around the game, but not those of a solution that follows it.
    [[nodiscard]] QString statementOf(const HeadedPart& section, const NumberBlock& game, bool isAlone) const
    {
        static const QRegularExpression marks(R"(^[\s#*.:;,"|)—–-]+|[\s;,|*]+$)");
        constexpr int longest = 4000;
        QStringList words;
        for (std::size_t line = section.firstLine; line < (isAlone ? section.endLine : game.firstLine); ++line) {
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

    /// Variants that run down the columns of a sheet are met as 1, 6, 11, 2, …
    void orderByNumber()
    {
        static const QRegularExpression numbered(R"(^(\D*)(\d{1,4})\D{0,2}$)");
        std::vector<Task>& tasks = result_.project.tasks;
        std::vector<Task> ordered;
        std::vector<int> places(tasks.size());
        const auto matchAt = [&](std::size_t k) {
            return numbered.match(QString::fromStdString(tasks[k].problem.title));
        };
        for (std::size_t first = 0, end = 1; first < tasks.size(); first = end++) {
            std::vector<std::pair<int, std::size_t>> run{{matchAt(first).captured(2).toInt(), first}};
            QSet<int> numbers{run.front().first};
            for (; end < tasks.size() && matchAt(first).hasMatch() && matchAt(end).hasMatch() &&
                   matchAt(end).captured(1) == matchAt(first).captured(1);
                 ++end)
                numbers << run.emplace_back(matchAt(end).captured(2).toInt(), end).first;
            if (numbers.size() == std::ssize(run))
                std::ranges::sort(run);
            for (const auto& entry : run) {
                places[entry.second] = static_cast<int>(ordered.size());
                ordered.push_back(std::move(tasks[entry.second]));
            }
        }
        tasks = std::move(ordered);
        for (Candidate& candidate : result_.candidates)
            candidate.task = candidate.task ? std::optional(places[*candidate.task]) : std::nullopt;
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
        orderByNumber();
        for (const HeadedPart* section : empty_) {
            const bool hasParts = section != &sections_.back() && section[1].title.startsWith(section->title + u'.');
            if (!hasParts && tasks.size() > 1)
                result_.notices.push_back({.kind = ReadNotice::Kind::NoGameUnder,
                                           .line = contents_[section->firstLine].place.line,
                                           .text = section->title});
        }
        ReadNotice passedOver{ReadNotice::Kind::PassedOver};
        for (Candidate& candidate : result_.candidates) {
            if (candidate.task)
                candidate.title = QString::fromStdString(tasks[*candidate.task].problem.title);
            else if (passedOver.count++ == 0)
                passedOver.line = candidate.place.line;
        }
        if (passedOver.count > 0)
            result_.notices.push_back(passedOver);
        return std::move(result_);
    }

    Contents contents_;
    std::vector<HeadedPart> sections_;
    const ReadOptions& options_;
    const Watch& watch_;
    BlockJudge judge_;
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
