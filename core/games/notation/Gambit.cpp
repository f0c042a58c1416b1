#include "core/documents/NumberReader.h"
#include "core/games/Pair.h"
#include "core/games/notation/GambitLabels.h"
#include "core/games/notation/Notations.h"
#include "core/math/Limits.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace maximin {

namespace {

/// Braces, quoted texts and words. Commas count as spaces.
class Tokens {
public:
    explicit Tokens(QStringView text) : text_(text), next_(text.left(0)) { take(); }

    [[nodiscard]] QStringView next() const { return next_; }
    [[nodiscard]] bool atText() const { return next_.startsWith(u'"'); }
    [[nodiscard]] Place placeOf(QStringView token) const { return placeAt(text_, token.data() - text_.data()); }

    [[noreturn]] void refuse(QStringView token, ReadCause cause) const
    {
        if (token.isEmpty())
            refuseAt(text_, text_.size(), ReadCause::Unclosed, u"NFG");
        throw ReadError{cause, placeOf(token), token.toString()};
    }

    QStringView take()
    {
        const auto isGap = [](QChar each) { return each.isSpace() || each == u','; };
        const auto endsWord = [&](QChar each) { return isGap(each) || each == u'{' || each == u'}' || each == u'"'; };
        const auto start = std::find_if_not(next_.end(), text_.end(), isGap);
        auto end = std::find_if(start, text_.end(), endsWord);
        if (end == start && end != text_.end())
            end = *start == u'"' ? afterText(start) : start + 1;
        return std::exchange(next_, QStringView(start, end));
    }

    bool skip(QStringView token) { return next_ == token && !take().isEmpty(); }

    void expect(QStringView token)
    {
        if (!skip(token))
            refuse(next_, ReadCause::Unexpected);
    }

    QString takeText()
    {
        static const QRegularExpression escape(R"(\\(["\\]))");
        if (!atText())
            refuse(next_, ReadCause::Unexpected);
        return take().mid(1).chopped(1).toString().replace(escape, "\\1");
    }

    int takeWhole(int least, int most, ReadCause ifMore)
    {
        bool isWhole = false;
        const qlonglong number = next_.toLongLong(&isWhole);
        if (!isWhole || number < least || number > most)
            refuse(next_, number > most ? ifMore : ReadCause::Unexpected);
        take();
        return static_cast<int>(number);
    }

    QStringList takeNames()
    {
        QStringList names;
        for (expect(u"{"); !skip(u"}"); names.push_back(takeText())) {
            if (std::ssize(names) == limits::strategies)
                refuse(next_, ReadCause::TooManyStrategies);
        }
        return names;
    }

    [[nodiscard]] Payoff payoffOf(QStringView token) const
    {
        auto payoff = readNumber(token);
        if (!payoff)
            refuse(token, payoff.error().cause);
        return std::move(*payoff);
    }

private:
    [[nodiscard]] const QChar* afterText(const QChar* quote) const
    {
        for (qsizetype at = quote - text_.data() + 1; at < text_.size(); at += text_[at] == u'\\' ? 2 : 1) {
            if (text_[at] == u'"')
                return text_.data() + at + 1;
        }
        refuse(QStringView(quote, 1), ReadCause::Unclosed);
    }

    QStringView text_;
    QStringView next_;
};

struct Outcome {
    QStringView first = u"0";
    QStringView second = u"0";
};

/// The list starts with Gambit's outcome 0, in which nobody gets anything. Empty in the payoff form.
std::vector<Outcome> takeOutcomes(Tokens& tokens)
{
    if (!tokens.skip(u"{"))
        return {};
    std::vector<Outcome> outcomes(1);
    while (!tokens.skip(u"}")) {
        if (std::ssize(outcomes) > limits::cells)
            tokens.refuse(tokens.next(), ReadCause::TooManyStrategies);
        tokens.expect(u"{");
        tokens.takeText();
        outcomes.push_back({tokens.take(), tokens.take()});
        tokens.expect(u"}");
    }
    return outcomes;
}

/// Either a list of names or their number.
QStringList takeStrategies(Tokens& tokens)
{
    const QStringView start = tokens.next();
    if (start != u"{")
        return QStringList(tokens.takeWhole(1, limits::strategies, ReadCause::TooManyStrategies));
    auto names = tokens.takeNames();
    if (names.empty())
        tokens.refuse(start, ReadCause::NoNumbers);
    return names;
}

/// The file lists the cells column by column.
ImportedGame takePayoffs(Tokens& tokens, std::size_t rows, std::size_t columns)
{
    const std::vector<Outcome> outcomes = takeOutcomes(tokens);
    const int lastOutcome = static_cast<int>(outcomes.size()) - 1;
    std::vector<std::vector<Payoff>> payoffs(rows);
    std::vector<std::vector<Payoff>> ofB(rows);
    std::vector<QStringView> starts;
    for (std::size_t k = 0; k < rows * columns; ++k) {
        starts.push_back(tokens.next());
        const Outcome outcome = outcomes.empty() ? Outcome{tokens.take(), tokens.take()}
                                                 : outcomes[tokens.takeWhole(0, lastOutcome, ReadCause::Unexpected)];
        payoffs[k % rows].reserve(columns);
        payoffs[k % rows].push_back(tokens.payoffOf(outcome.first));
        ofB[k % rows].reserve(columns);
        ofB[k % rows].push_back(tokens.payoffOf(outcome.second));
    }
    if (!tokens.next().isEmpty())
        tokens.refuse(tokens.next(), ReadCause::Unexpected);
    ImportedGame game{Project(Task{Problem(std::move(payoffs))})};
    const ReadNotice notice = addPayoffsOfB(game.project.task().problem, Problem(std::move(ofB)), [&](Cell cell) {
        return tokens.placeOf(starts[cell.column * rows + cell.row]);
    });
    // Every game of this format has pairs.
    if (notice.fault)
        game.notices.push_back(notice);
    return game;
}

std::string oneLine(const QString& text)
{
    return text.simplified().toStdString();
}

} // namespace

std::optional<GameReading> readGambit(const QString& text)
{
    static const QRegularExpression header(R"(^\s*NFG\s+1\s+[RD]\b)");
    const auto match = header.match(text.left(1000));
    if (!match.hasMatch())
        return std::nullopt;
    Tokens tokens(text);
    tokens.expect(u"NFG");
    tokens.expect(u"1");
    tokens.take();
    const QString title = tokens.takeText();
    const QStringView playersStart = tokens.next();
    const auto players = tokens.takeNames();
    if (players.size() != 2)
        throw ReadError{ReadCause::NotTwoPlayers, tokens.placeOf(playersStart), {}, std::ssize(players)};
    tokens.expect(u"{");
    PerPlayer<QStringList> names;
    for (const Player player : bothPlayers)
        names[player] = takeStrategies(tokens);
    tokens.expect(u"}");
    const QString comment = tokens.atText() ? tokens.takeText() : QString();
    QStringList texts = withTrueLabels(QStringList(title) + players + names.a + names.b + QStringList(comment));

    ImportedGame game = takePayoffs(tokens, names.a.size(), names.b.size());
    Problem& problem = game.project.task().problem;
    problem.title = oneLine(texts.takeFirst());
    problem.statement = texts.takeLast().toStdString();
    for (const Player player : bothPlayers) {
        const std::string name = oneLine(texts.takeFirst());
        problem.playerNames[player] = name == (player == Player::A ? "A" : "B") ? "" : name;
    }
    for (const Player player : bothPlayers) {
        for (int k = 0; k < names[player].size(); ++k)
            problem.setStrategyName(player, k, oneLine(texts.takeFirst()));
    }
    return game;
}

} // namespace maximin
