#pragma once

#include <QFile>
#include <QStringConverter>

#include <cstdio>

namespace maximin {

/// Standard input, output or error, in UTF-8 with bare line feeds on every system. Windows would otherwise change the
/// line ends in a pipe, and read and show the text of a console in an old code page.
class StandardStream : public QFile {
public:
    /// Opens `stdin`, `stdout` or `stderr`; see `isOpen`.
    explicit StandardStream(std::FILE* stream);
    ~StandardStream() override { close(); }

    [[nodiscard]] static bool isTerminal(std::FILE* stream);

#ifdef Q_OS_WIN
protected:
    qint64 readData(char* data, qint64 size) override;
    qint64 writeData(const char* data, qint64 size) override;

private:
    void* console_ = nullptr;                      ///< Null for a file or a pipe
    QStringDecoder decoder_{QStringDecoder::Utf8}; ///< A write may end in the middle of a letter
    QByteArray typed_;                             ///< From the console, and not yet read
    bool hasEnded_ = false;
#endif
};

} // namespace maximin
