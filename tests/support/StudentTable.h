#pragma once

#include "core/math/Dice.h"
#include "core/math/check/Track.h"
#include <QStringList>

namespace maximin::test {

/// An iteration table as some student might lay it out, with at most one slip, from which the student plays on.
class StudentTable {
public:
    struct Slip {
        StepCount step = 0;
        Quantity quantity;
    };

    StudentTable(const Game& game, Dice& dice) : game_(game), dice_(dice)
    {
        using enum Quantity::Kind;
        scheme = Scheme(dice.between(0, 2));
        isHeaded_ = dice.between(0, 3) > 0;
        const int absent = dice.between(0, 7);
        std::vector<std::vector<Quantity>> groups;
        for (const Player player : bothPlayers) {
            if (absent != 0)
                groups.push_back({{Choice, player}});
            std::vector<Quantity> sums;
            for (int k = 0; k < game.strategies(player); ++k)
                sums.push_back({Sum, player, k});
            if (absent != 1)
                groups.push_back(sums);
        }
        const std::vector<std::vector<Quantity::Kind>> endings{{Estimate},
                                                               {Lower, Upper, Estimate},
                                                               {Upper, Lower, Error},
                                                               {Upper, Lower, Gap},
                                                               {BestLower, BestUpper, BestEstimate},
                                                               {Lower, Upper},
                                                               {}};
        for (const Quantity::Kind kind : endings[dice.between(0, absent == 1 ? 5 : 6)])
            groups.push_back({{kind}});
        if (dice.between(0, 4) == 0)
            groups.push_back({{Unknown}});
        for (int k = static_cast<int>(groups.size()) - 1; k > 0; --k)
            std::swap(groups[k], groups[dice.between(0, k)]);
        if (dice.between(0, 5) > 0)
            columns.push_back({Step});
        for (const std::vector<Quantity>& group : groups)
            columns.insert(columns.end(), group.begin(), group.end());
        sharesCells_ = dice.between(0, 5) == 0;
        choiceStyle_ = dice.between(0, 3);
        places_ = dice.between(1, 4);
        mark_ = dice.between(0, 1) == 0 ? u'.' : u',';
        separator_ = QStringView(u"\t\t; ")[dice.between(0, 3)];
    }

    Scheme scheme;
    bool takesFirstAtTies = false;
    std::vector<Quantity> columns;

    [[nodiscard]] QStringList lines(StepCount steps, const Slip& slip = {0, {}})
    {
        QStringList written;
        if (isHeaded_)
            written << line([this](const Quantity& quantity) { return heading(quantity); }, true);
        Track track(game_);
        while (track.step < steps) {
            ++track.step;
            const auto isSlip = [&](const Quantity& quantity) {
                return slip.step == track.step && slip.quantity == quantity;
            };
            const auto choose = [&](Player player) {
                const std::vector<int> best = track.replies(player);
                track.move[player] = best[takesFirstAtTies ? 0 : dice_.between(0, static_cast<int>(best.size()) - 1)];
                for (int k = 0; isSlip({Quantity::Kind::Choice, player}) && k < game_.strategies(player); ++k) {
                    if (!track.allows(player, k)) {
                        track.move[player] = k;
                        hasSlipped = true;
                    }
                }
            };
            const auto addUp = [&](Player player) {
                track.addUp(game_, player);
                for (int k = 0; k < game_.strategies(player); ++k) {
                    if (isSlip({Quantity::Kind::Sum, player, k})) {
                        track.sums[player][k] += dice_.between(0, 1) == 0 ? 1 : -2;
                        hasSlipped = true;
                    }
                }
            };
            const auto [first, second] = moversOf(scheme);
            choose(first);
            if (scheme == Scheme::Simultaneous)
                choose(second);
            addUp(second);
            if (scheme != Scheme::Simultaneous)
                choose(second);
            addUp(first);
            track.workOutBounds();
            written << line([&](const Quantity& quantity) { return cell(track, quantity, isSlip(quantity)); }, false);
        }
        return written;
    }

    bool hasSlipped = false; ///< A choice cannot be wrong where all are tied

private:
    template <typename Cell>
    [[nodiscard]] QString line(const Cell& cellOf, bool isHeader) const
    {
        QStringList cells;
        for (const Quantity& quantity : columns) {
            const bool isShared = sharesCells_ && separator_ == u'\t' && quantity.kind == Quantity::Kind::Sum;
            if (!isShared)
                cells << cellOf(quantity);
            else if (quantity.strategy == 0)
                cells << (isHeader ? QString("Суммы") : u'[' + cellOf(quantity) + u']');
            else if (!isHeader)
                cells.back().insert(cells.back().size() - 1, ", " + cellOf(quantity));
        }
        return cells.join(separator_);
    }

    [[nodiscard]] QString heading(const Quantity& quantity) const
    {
        const bool isA = quantity.player == Player::A;
        if (quantity.kind == Quantity::Kind::Sum)
            return (choiceStyle_ == 2 ? (isA ? "x" : "y") : (isA ? "A" : "B")) + QString::number(quantity.strategy + 1);
        const QStringList names{"k", isA ? "i" : "j", "",    "нижн.", "верхн.", "V",
                                "ε", "max",           "min", "Vср",   "eps",    "время"};
        return names[static_cast<int>(quantity.kind)];
    }

    QString cell(const Track& track, const Quantity& quantity, bool isSlip)
    {
        const bool isA = quantity.player == Player::A;
        const int move = track.move[quantity.player];
        switch (quantity.kind) {
        case Quantity::Kind::Step:
            return QString::number(track.step);
        case Quantity::Kind::Unknown:
            return QString::number(dice_.between(300, 900));
        case Quantity::Kind::Sum:
            return QString::fromStdString(track.sums[quantity.player][quantity.strategy].toString());
        case Quantity::Kind::Choice:
            return choiceStyle_ == 3
                       ? QString(QChar((isA ? u'α' : u'a') + move))
                       : QStringList{"", isA ? "A" : "B", isA ? "x" : "y"}[choiceStyle_] + QString::number(move + 1);
        default:
            break;
        }
        hasSlipped = hasSlipped || isSlip;
        const Rational value = track.average(quantity.kind).result + (isSlip ? Rational(37, 100) : Rational());
        return QString::fromStdString(places_ == 1 ? value.toString() : value.toDecimalString(places_))
            .replace(u'.', mark_);
    }

    const Game& game_;
    Dice& dice_;
    bool isHeaded_;
    bool sharesCells_;
    int choiceStyle_;
    int places_; ///< 1 stands for fractions
    QChar mark_;
    QChar separator_;
};

} // namespace maximin::test
