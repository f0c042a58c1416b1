#include "core/grading/check/Headings.h"

#include <QRegularExpression>

namespace maximin {

namespace {

using Kind = Quantity::Kind;

QRegularExpression words(const char16_t* pattern)
{
    return QRegularExpression(QStringView(pattern).toString(), QRegularExpression::CaseInsensitiveOption |
                                                                   QRegularExpression::UseUnicodePropertiesOption);
}

std::vector<Quantity> averages(std::initializer_list<Kind> kinds)
{
    std::vector<Quantity> quantities;
    for (const Kind kind : kinds)
        quantities.push_back({kind});
    return quantities;
}

} // namespace

std::vector<Quantity> meaningsOf(const QString& heading, const Problem& problem)
{
    static const QRegularExpression strategy = words(u"^(?:([aаxх])|[bвyу])[ _]?(\\d+)(?: \\(.*\\))?$");
    static const QRegularExpression step = words(u"^(?:[nk№#]|(?:номер|№).*|шаг|партия|итерация|step|round|iter\\w*)$");
    static const QRegularExpression choice =
        words(u"^(?:выбор|ход|стратегия|choice|move|strategy)\\b.*?\\b(?:([aа1i])|[bв2]|ii)$");
    static const QRegularExpression gap =
        words(u"^(?:[εδ]|e|eps\\w*|погрешн\\w*\\.?|error|gap)(?:[ _]?[(\\[]?[nk][)\\]]?)?$");
    static const QRegularExpression lower = words(u"^(?:[vν] ?)?(?:ниж|lower)");
    static const QRegularExpression upper = words(u"^(?:[vν] ?)?(?:верх|upper)");
    static const QRegularExpression anyAverage = words(u"^[vνw](?:\\W*(?:ср\\w*|mean|avg|min|max|[nk]))?\\W*$");
    const QString own = heading.section(u'\n', -1).normalized(QString::NormalizationForm_KC).simplified();
    if (const QRegularExpressionMatch match = strategy.match(own); match.hasMatch()) {
        const Player player = match.capturedLength(1) > 0 ? Player::A : Player::B;
        const int place = match.captured(2).toInt() - 1;
        return place >= 0 && place < problem.game().strategies(player)
                   ? std::vector<Quantity>{{Kind::Sum, player, place}}
                   : std::vector<Quantity>();
    }
    if (own == u"i" || own == u"j")
        return {{Kind::Choice, own == u"i" ? Player::A : Player::B}};
    if (const QRegularExpressionMatch match = choice.match(heading.simplified()); match.hasMatch())
        return {{Kind::Choice, match.capturedLength(1) > 0 ? Player::A : Player::B}};
    if (step.match(own).hasMatch())
        return {{Kind::Step}};
    if (gap.match(own).hasMatch())
        return averages({Kind::Error, Kind::Gap});
    if (lower.match(own).hasMatch())
        return averages({Kind::Lower, Kind::BestLower});
    if (upper.match(own).hasMatch())
        return averages({Kind::Upper, Kind::BestUpper});
    // The line over or under a v is lost in most files.
    if (anyAverage.match(own).hasMatch())
        return averages(
            {Kind::Estimate, Kind::BestEstimate, Kind::Lower, Kind::Upper, Kind::BestLower, Kind::BestUpper});
    return {};
}

QString nameOf(const Quantity& quantity)
{
    const bool isA = quantity.player == Player::A;
    if (quantity.kind == Kind::Sum)
        return (isA ? "A" : "B") + QString::number(quantity.strategy + 1);
    static const QStringList names{"n", "i", "", "lower", "upper", "V", "ε", "best lower", "best upper", "W", "δ", "?"};
    return quantity.kind == Kind::Choice && !isA ? "j" : names[static_cast<int>(quantity.kind)];
}

bool showsMoves(const std::vector<Quantity>& columns)
{
    return std::ranges::all_of(bothPlayers, [&](Player player) {
        return std::ranges::any_of(columns, [player](const Quantity& quantity) {
            return quantity.kind == (quantity.player == player ? Kind::Choice : Kind::Sum);
        });
    });
}

std::vector<Quantity> allQuantities(const Game& game)
{
    std::vector<Quantity> all = quantitiesOf(TableLayout::Table10, game);
    all.pop_back();
    for (const Kind kind : averageKinds)
        all.push_back({kind});
    all.push_back({Kind::Unknown});
    return all;
}

} // namespace maximin
