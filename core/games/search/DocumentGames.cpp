#include "core/games/search/DocumentGames.h"

#include "core/games/search/Candidates.h"
#include "core/games/search/OneGame.h"
#include "core/games/table/Wording.h"

#include <algorithm>
#include <map>
#include <utility>

namespace maximin {

namespace {

/// Variants that run down the columns of a sheet are met as 1, 6, 11, 2, …
void orderByNumber(std::vector<Candidate*>& games)
{
    static const QRegularExpression numbered(R"(^(\D*)(\d{1,4})\D{0,2}$)");
    for (auto first = games.begin(); first != games.end();) {
        const QString word = numbered.match((*first)->title).captured(1);
        std::map<int, Candidate*> run;
        auto end = first;
        for (; end != games.end(); ++end) {
            const auto match = numbered.match((*end)->title);
            if (!match.hasMatch() || match.captured(1) != word)
                break;
            run[match.captured(2).toInt()] = *end;
        }
        if (std::ssize(run) == end - first)
            std::ranges::transform(run, first, [](const auto& entry) { return entry.second; });
        first = std::max(end, first + 1);
    }
}

/// Gathers the games of a file, section by section. Throws a `ReadError`.
class GameCollector {
public:
    GameCollector(Contents contents, const ReadOptions& options, const Watch& watch)
        : contents_(unstacked(std::move(contents))), sections_(sectionsOf(contents_)), options_(options),
          judge_({contents_, options, watch})
    {
        result_.project.tasks.clear();
    }

    ImportedGame readDocument() &&
    {
        for (const HeadedPart& section : sections_) {
            if (!section.title.isEmpty() || !sections_.back().isReport)
                add(section, judge_.blocksIn(section));
        }
        if (result_.candidates.empty()) {
            const bool hasPicture = std::ranges::any_of(contents_, &ContentLine::holdsPicture);
            throw ReadError{hasPicture ? ReadCause::OnlyPictures : ReadCause::NoNumbers, {1, 1}};
        }
        return finish();
    }

    /// Empty unless several headings have numbers under them, or a text that `failed` as one game is a document.
    std::optional<ImportedGame> readText(bool failed) &&
    {
        std::vector<std::vector<NumberBlock>> blocks;
        int withNumbers = 0;
        bool isDocument = false;
        for (const HeadedPart& section : sections_) {
            blocks.push_back(judge_.blocksIn(section));
            if (section.title.isEmpty() && sections_.size() > 1 &&
                std::ranges::none_of(blocks.back(), &NumberBlock::isMatrix))
                blocks.back().clear();
            withNumbers += blocks.back().empty() ? 0 : 1;
            isDocument = isDocument || (failed && !isJustGame(section, blocks.back()));
        }
        if (withNumbers < 2 && !isDocument)
            return std::nullopt;

        for (std::size_t k = 0; k < sections_.size(); ++k) {
            if (!blocks[k].empty() && isJustGame(sections_[k], blocks[k]))
                readAsOne(sections_[k], blocks[k], !isDocument);
            add(sections_[k], std::move(blocks[k]));
        }
        return result_.candidates.empty() ? std::nullopt : std::optional(finish());
    }

private:
    /// In a plain text with few words, blocks may be the pieces of one matrix, unless they are marked as several.
    [[nodiscard]] bool isJustGame(const HeadedPart& section, const std::vector<NumberBlock>& blocks) const
    {
        if (blocks.empty())
            return true;
        const auto isWorded = [](const ContentLine& line) {
            return (readsAsWords(line.text) || line.text.contains(u'=')) && !isRowOfNumbers(line.text);
        };
        const auto isMarked = [&](const NumberBlock& block) {
            return block.isMatrix() && (!block.lead.value_or("").trimmed().isEmpty() || !block.label.isEmpty() ||
                                        (block.firstLine > 0 && contents_[block.firstLine - 1].text.endsWith(u':')));
        };
        const bool areLists =
            blocks.front().lead && std::ranges::all_of(blocks, [&](const NumberBlock& block) {
                return block.lead || (!block.isMatrix() && readsAsWords(contents_[block.firstLine].text));
            });
        const auto prose =
            std::count_if(contents_.begin() + section.firstLine, contents_.begin() + section.endLine, isWorded);
        const bool isQuoted = areLists && blocks.front().lead->count(u' ') > 2 && hasLongWord(*blocks.front().lead);
        return prose < (areLists ? 2 : 5) && !isQuoted &&
               (blocks.size() == 1 || !blocks.front().isMatrix() || blocks.front().isIterationsOrTableau ||
                !(std::ranges::all_of(blocks, isMarked) ||
                  std::ranges::any_of(blocks, &NumberBlock::isIterationsOrTableau)));
    }

    /// All of the section is read, so that a damaged row is refused and not lost.
    void readAsOne(const HeadedPart& section, std::vector<NumberBlock>& blocks, bool mustRead) const
    {
        Contents lines(contents_.begin() + section.firstLine, contents_.begin() + section.endLine);
        if (blocks.front().firstLine > section.firstLine)
            lines.front().text.clear();
        if (GameReading game = readTextGame(lines, options_)) {
            blocks.front().endLine = blocks.back().endLine;
            blocks.front().shape = NumberBlock::Shape::Matrix;
            blocks.front().reading = std::move(game);
            blocks.resize(1);
        } else if (mustRead) {
            throw game.error();
        }
    }

    void noteNoGame(const HeadedPart& section)
    {
        result_.notices.push_back(
            {ReadNotice::Kind::NoGameUnder, contents_[section.firstLine].place.line, {}, section.title});
    }

    void add(const HeadedPart& section, std::vector<NumberBlock> blocks)
    {
        static const QRegularExpression caption(R"(^(?:Таблица|Table) \d.{0,80}$)");
        blocks = judge_.judge(section, std::move(blocks));
        QStringList labels; // Of the games
        for (const NumberBlock& block : blocks) {
            if (block.isGame())
                labels << block.label;
        }
        const bool labelsDiffer =
            labels.size() - labels.count(QString()) > 1 && labels.count(labels[0]) < labels.size();
        if (!section.title.isEmpty() && blocks.empty())
            empty_.push_back(&section);
        else if (!section.title.isEmpty() && blocks.front().kind == Candidate::Kind::Picture)
            noteNoGame(section);
        for (NumberBlock& block : blocks) {
            const ContentLine above = block.firstLine > 0 ? contents_[block.firstLine - 1] : ContentLine();
            block.title =
                (section.title + (labelsDiffer && !block.label.isEmpty() ? u' ' + block.label + u')' : "")).trimmed();
            if (block.title.isEmpty() && above.isCaption())
                block.title = above.text;
            if (block.isDamaged)
                result_.notices.push_back(
                    {.kind = ReadNotice::Kind::PartSkipped, .line = block.place.line, .fault = block.fault});
            if (block.isGame()) {
                if (result_.project.taskCount() == Project::mostTasks)
                    throw ReadError{ReadCause::TooManyGames, block.place};
                block.task = result_.project.taskCount();
                Problem& problem = result_.project.tasks.emplace_back(std::move(block.reading->project.task())).problem;
                if (block.title.isEmpty())
                    block.title = QString::fromStdString(problem.title);
                if (labels.size() == 1 && !section.title.isEmpty() && !section.isReport)
                    problem.statement = statementOf(section, block, blocks.size() == 1).toStdString();
                spareTitles_ << (block.place.sheet.isEmpty() ? caption.match(above.text.simplified()).captured()
                                                             : block.place.sheet);
                std::ranges::copy(block.reading->notices, std::back_inserter(result_.notices));
            }
            result_.candidates.push_back(static_cast<Candidate&&>(block));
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

    ImportedGame finish()
    {
        std::vector<Candidate*> games;
        ReadNotice passedOver{ReadNotice::Kind::PassedOver};
        for (Candidate& candidate : result_.candidates) {
            if (candidate.task)
                games.push_back(&candidate);
            else if (passedOver.count++ == 0)
                passedOver.line = candidate.place.line;
        }
        const bool titlesRepeat =
            std::ranges::all_of(games, [&](const Candidate* game) { return game->title == games[0]->title; });
        for (Candidate* game : games) {
            if (games.size() > 1 &&
                (game->title.isEmpty() || (titlesRepeat && spareTitles_.front() != spareTitles_.back())))
                game->title = spareTitles_[*game->task];
        }
        orderByNumber(games);
        std::vector<Task> tasks = std::exchange(result_.project.tasks, {});
        for (Candidate* game : games) {
            Task& task = tasks[std::exchange(*game->task, result_.project.taskCount())];
            task.problem.title = game->title.toStdString();
            result_.project.tasks.push_back(std::move(task));
        }
        for (const HeadedPart* section : empty_) {
            const bool hasParts = section != &sections_.back() && section[1].title.startsWith(section->title + u'.');
            if (!hasParts && games.size() > 1)
                noteNoGame(*section);
        }
        if (passedOver.count > 0)
            result_.notices.push_back(passedOver);
        return std::move(result_);
    }

    Contents contents_;
    std::vector<HeadedPart> sections_;
    const ReadOptions& options_;
    BlockJudge judge_;
    ImportedGame result_;
    QStringList spareTitles_; ///< Of the tasks, in case their own do not tell them apart
    std::vector<const HeadedPart*> empty_;
};

} // namespace

GameReading readDocumentGames(const IdentifiedFile& file, const ReadOptions& options, const Watch& watch)
try {
    if (file.format != FileFormat::Text)
        return readContents(file, watch).map([&](Contents all) {
            return GameCollector(std::move(all), options, watch).readDocument();
        });
    const QString& text = file.text;
    // A longer text is one large game, and not worth a second look.
    constexpr qsizetype longestSheet = 1 << 22;
    GameReading one = readTextGame(text, options);
    const bool isNotation = one && text.left(100).contains(u"NFG");
    static const auto hasHeadingWord = Wording::anywhere(headingWords()); // Far quicker than the whole pattern
    const auto hasHeading = [&] {
        return text.contains(u'№') || (hasHeadingWord(text) && text.contains(headingPattern()));
    };
    if (text.size() > longestSheet || isNotation || (one && !hasHeading()))
        return one;
    auto contents = readContents(file, watch);
    auto several = contents ? GameCollector(std::move(*contents), options, watch).readText(!one) : std::nullopt;
    return several ? std::move(*several) : one;
} catch (const ReadError& error) {
    return failure(error);
}

} // namespace maximin
