#include "app/cli/StandardStream.h"

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>

#include <algorithm>
#else
#include <unistd.h>
#endif

namespace maximin {

#ifdef Q_OS_WIN

namespace {

HANDLE consoleOf(std::FILE* stream)
{
    const auto handle = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
    DWORD mode = 0;
    return GetConsoleMode(handle, &mode) ? handle : nullptr;
}

} // namespace

StandardStream::StandardStream(std::FILE* stream) : console_(consoleOf(stream))
{
    if (_fileno(stream) >= 0 && _setmode(_fileno(stream), _O_BINARY) != -1)
        open(_fileno(stream), stream == stdin ? ReadOnly : WriteOnly);
}

bool StandardStream::isTerminal(std::FILE* stream)
{
    return consoleOf(stream) != nullptr;
}

qint64 StandardStream::readData(char* data, qint64 size)
{
    if (!console_)
        return QFile::readData(data, size);
    if (typed_.isEmpty() && !hasEnded_) {
        QString line(4096, Qt::Uninitialized);
        DWORD length = 0;
        if (!ReadConsoleW(console_, line.data(), line.size(), &length, nullptr))
            return -1;
        line.truncate(length);
        constexpr char16_t controlZ = 0x1a;
        hasEnded_ = line.isEmpty() || line.contains(controlZ);
        typed_ = line.section(controlZ, 0, 0).toUtf8();
    }
    const qint64 taken = std::min<qint64>(size, typed_.size());
    std::copy_n(typed_.constData(), taken, data);
    typed_.remove(0, taken);
    return taken;
}

qint64 StandardStream::writeData(const char* data, qint64 size)
{
    if (!console_)
        return QFile::writeData(data, size);
    const QString text = decoder_(QByteArrayView(data, size));
    DWORD written = 0;
    for (QStringView rest = text; !rest.isEmpty(); rest = rest.mid(written)) {
        if (!WriteConsoleW(console_, rest.data(), rest.size(), &written, nullptr))
            return -1;
    }
    return size;
}

#else

StandardStream::StandardStream(std::FILE* stream)
{
    if (stream == stdin)
        open(stdin, ReadOnly);
    else
        open(fileno(stream), WriteOnly);
}

bool StandardStream::isTerminal(std::FILE* stream)
{
    return isatty(fileno(stream)) != 0;
}

#endif

} // namespace maximin
