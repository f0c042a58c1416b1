#include "core/explain/theory/HelpPages.h"

#include "core/explain/theory/Pages.h"

namespace maximin {

HelpPage helpPage(const Voice& voice, HelpTopic topic, const std::vector<KeyUse>& commands)
{
    switch (topic) {
    case HelpTopic::Iterations:
        return iterationsPage(voice);
    case HelpTopic::Geometry:
        return geometryPage(voice);
    case HelpTopic::Solution:
        return solutionPage(voice);
    case HelpTopic::Experiment:
        return experimentPage(voice);
    case HelpTopic::Practice:
        return practicePage(voice);
    case HelpTopic::Check:
        return checkPage(voice);
    case HelpTopic::Compare:
        return comparePage(voice);
    case HelpTopic::PureValues:
        return pureValuesPage(voice);
    case HelpTopic::Dominance:
        return dominancePage(voice);
    case HelpTopic::TwoByTwo:
        return twoByTwoPage(voice);
    case HelpTopic::LinearPrograms:
        return linearProgramsPage(voice);
    case HelpTopic::InverseMatrix:
        return inverseMatrixPage(voice);
    case HelpTopic::Keys:
        break;
    }
    return keysPage(voice, commands);
}

} // namespace maximin
