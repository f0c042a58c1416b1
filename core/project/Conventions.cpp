#include "core/project/Conventions.h"

namespace maximin {

Conventions conventionsOf(Textbook textbook)
{
    switch (textbook) {
    case Textbook::Usual:
        break;
    case Textbook::Venttsel:
        return {{.mixtures = MixtureLetters::SaSb}, {.layout = TableLayout::WithBounds}};
    case Textbook::Petrosyan:
        return {{.mixtures = MixtureLetters::XY, .axis = AxisProbability::First},
                {.scheme = Scheme::Simultaneous, .layout = TableLayout::WithError}};
    case Textbook::Bauman:
        return {{MixtureLetters::XY, StrategyLetters::XY, AxisProbability::First, PayoffShift::NonNegative,
                 TableauForm::Condensed, WorkedPrograms::Both},
                {.scheme = Scheme::Simultaneous, .ties = TieRule::Keep, .layout = TableLayout::WithError}};
    case Textbook::Ferguson:
        return {{.axis = AxisProbability::First, .tableau = TableauForm::Condensed},
                {.layout = TableLayout::WithBounds}};
    }
    return {};
}

} // namespace maximin
