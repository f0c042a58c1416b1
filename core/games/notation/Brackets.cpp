#include "core/games/notation/Notations.h"
#include "core/games/table/Wording.h"
#include "core/games/text/Splitting.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace maximin {

namespace {

constexpr QStringView openers = u"[{(";
constexpr QStringView closers = u"]})";
/// How far a matrix is looked for, and how much is taken for the code around it.
constexpr qsizetype reach = 4096;

/// Reads [[1, 2], [3, 4]], {{1, 2}, {3, 4}} and [1 2; 3 4].
class BracketScanner {
public:
    BracketScanner(QStringView text, qsizetype start) : text_(text), at_(start), grid_(text) {}

    /// Returns the offset after the last bracket.
    qsizetype scan()
    {
        do {
            if (at_ == text_.size())
                refuseAt(text_, open_.back(), ReadCause::Unclosed, text_.mid(open_.back(), 1));
            step();
        } while (!open_.empty());
        return at_;
    }

    [[nodiscard]] const SourceGrid& grid() const { return grid_; }

private:
    void step()
    {
        const QChar next = text_[at_];
        if (next == u'#' || next == u'%')
            return skipWhile([](QChar each) { return each != u'\n' && each != u'\r'; });
        if (openers.contains(next))
            open();
        else if (closers.contains(next))
            close();
        else if (next == u',')
            comma();
        else if (next == u';' && open_.size() > 1)
            refuse();
        else if (open_.size() == 1 && (next == u';' || next == u'\n' || next == u'\r'))
            endRow();
        else if (!next.isSpace())
            return cell();
        ++at_;
    }

    void open()
    {
        if (open_.size() == 2 || (open_.size() == 1 && flat_))
            refuse();
        nested_ = !open_.empty();
        open_.push_back(at_);
    }

    void close()
    {
        if (closers.indexOf(text_[at_]) != openers.indexOf(text_[open_.back()]))
            refuse();
        if (open_.size() == 2 && grid_.cellsInRow() == 0)
            refuseAt(text_, at_, ReadCause::EmptyCell);
        open_.pop_back();
        endRow();
    }

    void comma()
    {
        if (nested_ && open_.size() == 1)
            return;
        if (afterComma_ || grid_.cellsInRow() == 0)
            refuseAt(text_, at_, ReadCause::EmptyCell);
        afterComma_ = true;
    }

    void cell()
    {
        const qsizetype start = at_;
        skipWhile([](QChar each) { return !each.isSpace() && !QStringView(u"[]{}(),;#").contains(each); });
        QStringView word = text_.mid(start, at_ - start);
        if (word.size() > 2 && word.front() == word.back() && (word.front() == u'"' || word.front() == u'\''))
            word = word.mid(1, word.size() - 2);
        grid_.addCell(word, start);
        // A row that is split both ways, like "1,5 2,5", may have decimal commas.
        const bool mixed = grid_.cellsInRow() > 2 && afterComma_ != byCommas_;
        if (mixed || (nested_ && open_.size() == 1))
            refuseAt(text_, start, ReadCause::Unexpected, word);
        if (!afterComma_ && grid_.cellsInRow() > 1 && groupsThousands(text_, start - 1))
            refuseAt(text_, start, ReadCause::SplitNumber, word);
        flat_ = !nested_;
        byCommas_ = afterComma_;
        afterComma_ = false;
    }

    void endRow()
    {
        grid_.endRow();
        afterComma_ = false;
    }

    template <typename Test>
    void skipWhile(Test test)
    {
        while (at_ < text_.size() && test(text_[at_]))
            ++at_;
    }

    [[noreturn]] void refuse() const { refuseAt(text_, at_, ReadCause::Unexpected, text_.mid(at_, 1)); }

    QStringView text_;
    qsizetype at_;
    SourceGrid grid_;
    std::vector<qsizetype> open_;
    bool nested_ = false;
    bool flat_ = false;
    bool afterComma_ = false;
    bool byCommas_ = false;
};

/// The first line that is neither a title nor a note, and so would be lost.
std::optional<QStringView> strayLine(QStringView text)
{
    static const QRegularExpression matrix(
        R"([\[{]\s*[-−]?\d+[,\s]+[-−]?\d|[\[{]\s*[\[{]\s*[-−]?[\d.]|\[[^\]]*\d\h+[-−]?[\d.]+\h*;)");
    LineReader lines(text);
    while (const auto line = lines.next()) {
        const QStringView words = line->text.trimmed();
        if (words.startsWith(u'%'))
            continue;
        if (readsAsNumbers(words.left(reach)) || matrix.match(words.left(reach)).hasMatch())
            return words;
    }
    return std::nullopt;
}

/// A factor, a sign or a transposition beside the brackets would make another matrix.
std::optional<QStringView> strayCode(QStringView before, QStringView after)
{
    static const QRegularExpression lead(
        R"(^(?:[^=]*[=:])?\s*(?:(?:\w+\.)?(?:(?:as)?array|[Mm]atrix|mat|tensor)\s*\(\s*)?$)");
    static const QRegularExpression tail(
        R"(^(?:\s*,?\s*(?:dtype\s*=\s*)?[\w.'"]*\s*\))?\h*(?://\h*MatrixForm)?[;.,]?\h*(?:[#%].*)?(?:\R|$))");
    if (!lead.match(before).hasMatch())
        return before.trimmed();
    return tail.match(after).hasMatch() ? std::nullopt : std::optional(after.trimmed());
}

} // namespace

std::optional<GameReading> readBrackets(const QString& text)
{
    static const QRegularExpression opening(
        R"((*ANYCRLF)^(?!\h*[#%])((?:[^\[{\r\n=]*=[^\[{\r\n]*+|[^\[{\r\n:]*:\h*+|\h*+[\w.]+\(\s*+|\h*+)))"
        R"([\[{](?:[\s\[{('"]|[#%].*+)*+[-+−–]?\.?\d)",
        QRegularExpression::MultilineOption);
    const QStringView source = text;
    const auto match = opening.match(source.left(reach));
    if (!match.hasMatch())
        return std::nullopt;
    const QStringView above = source.left(match.capturedStart());
    BracketScanner scanner(source, match.capturedEnd(1));
    const qsizetype end = scanner.scan();
    auto stray = strayCode(match.capturedView(1), source.mid(end).left(reach));
    stray = stray ? stray : strayLine(above);
    stray = stray ? stray : strayLine(source.mid(end));
    // A table may have a name like [0, 1] or a note like p = [0.5, 0.5].
    if (stray && scanner.grid().rows() <= 1)
        return std::nullopt;
    if (stray)
        refuseAt(source, stray->data() - source.data(), ReadCause::Unexpected, stray->left(reach));
    auto game = scanner.grid().read();
    const auto title = LineReader(above).next();
    if (game && title && readsAsCaption(title->text))
        game->project.task().problem.title = title->text.toString().simplified().toStdString();
    return game;
}

std::optional<GameReading> readJsonMatrix(const QString& text)
try {
    const QJsonObject object = QJsonDocument::fromJson(text.toUtf8()).object();
    if (!object["matrix"].isArray())
        return std::nullopt;

    // The payoffs come from the text, since a JSON parser would round them to doubles.
    static const QRegularExpression key(R"("matrix"\s*:\s*(?=\[))");
    const QRegularExpressionMatch first = key.match(text);
    if (!first.hasMatch())
        return std::nullopt;
    if (const auto second = key.match(text, first.capturedEnd()); second.hasMatch())
        refuseAt(text, second.capturedStart(), ReadCause::SecondMatrix);
    BracketScanner scanner(text, first.capturedEnd());
    scanner.scan();
    GameReading game = scanner.grid().read();
    if (!game)
        return game;

    Problem& problem = game->project.task().problem;
    problem.title = object["title"].toString().simplified().toStdString();
    for (const Player player : bothPlayers) {
        const QJsonArray names = object[player == Player::A ? "row_names" : "column_names"].toArray();
        for (int k = 0; k < names.size() && names.size() == problem.game().strategies(player); ++k)
            problem.setStrategyName(player, k, names[k].toString().simplified().toStdString());
    }
    return game;
} catch (const ReadError& error) {
    return GameReading(failure(error));
}

} // namespace maximin
