#include "ui/widgets/Tab.h"

#include "ui/widgets/StepBar.h"

namespace maximin {

bool Tab::turn(int direction)
{
    return stepBar() && stepBar()->press(direction);
}

} // namespace maximin
