#pragma once

#include <QtGlobal>

#include <clocale>

#ifdef Q_OS_MACOS
#include <xlocale.h>
#endif

namespace maximin::xlsx {

/// While it lives, `printf` writes a decimal point in this thread. libxlsxwriter prints numbers that way, and on Unix
/// Qt adopts the user's locale, whose comma would spoil the file.
class [[maybe_unused]] PlainNumbers {
#ifdef Q_OS_UNIX
public:
    PlainNumbers() = default;
    Q_DISABLE_COPY_MOVE(PlainNumbers)
    ~PlainNumbers()
    {
        freelocale(uselocale(before_));
    }

private:
    locale_t before_ = uselocale(newlocale(LC_ALL_MASK, "C", nullptr));
#endif
};

} // namespace maximin::xlsx
