#include "app/cli/Output.h"

#include "app/cli/StandardStream.h"
#include "core/explain/messages/Messages.h"
#include "core/export/Formats.h"

namespace maximin {

namespace {

void printOnErrorStream(const QString& text)
{
    StandardStream(stderr).write(text.toUtf8());
}

Text progressLine(const Voice& voice, double share)
{
    return voice.say("Working: %1%", QString::number(static_cast<int>(share * 100)));
}

/// Stops an endless table once the disk is full.
void writeWatched(QIODevice& device, const Writing& write, Progress* progress, const Refusal& onFailure)
{
    auto& file = dynamic_cast<QFileDevice&>(device);
    const auto onProgress = [&](double share) {
        if (file.error() != QFileDevice::NoError)
            throw Refusal(onFailure);
        if (progress)
            progress->show(share);
    };
    write(file, {{}, onProgress});
    if (file.error() != QFileDevice::NoError || !file.flush())
        throw Refusal(onFailure);
}

} // namespace

void printNotice(const QString& message)
{
    printOnErrorStream(message + u'\n');
}

Progress::Progress(Voice voice) : voice_(std::move(voice)), onTerminal_(StandardStream::isTerminal(stderr))
{
    sinceShown_.start();
}

Progress::~Progress()
{
    if (shownLength_ > 0)
        printOnErrorStream(u'\r' + QString(shownLength_, u' ') + u'\r');
}

void Progress::show(double share)
{
    if (isDue())
        show(progressLine(voice_, share));
}

bool Progress::isDue() const
{
    constexpr int milliseconds = 250;
    return onTerminal_ && sinceShown_.hasExpired(milliseconds);
}

void Progress::show(const Text& words)
{
    if (!isDue())
        return;
    sinceShown_.restart();
    const QString line = words.plain().leftJustified(shownLength_);
    shownLength_ = line.size();
    printOnErrorStream(u'\r' + line);
}

Watch Progress::watch()
{
    return {{}, [this](double share) { show(share); }};
}

void print(const Voice& voice, const Writing& write)
{
    const Refusal failed{ExitStatus::BadInput,
                         "maximin-cli: " + voice.say("Standard output cannot be written to.").plain()};
    StandardStream output(stdout);
    if (!output.isOpen())
        throw Refusal(failed);
    Progress progress(voice);
    // On a terminal the rows show the progress themselves.
    writeWatched(output, write, StandardStream::isTerminal(stdout) ? nullptr : &progress, failed);
}

void printText(const Voice& voice, const QString& text)
{
    print(voice, [&](QIODevice& device, const Watch&) { device.write(text.toUtf8()); });
}

void printReport(const Report& report)
{
    print(report.voice, [&](QIODevice& device, const Watch& watch) { writeText(report, device, watch); });
}

void save(const Voice& voice, const QString& path, const Writing& write)
{
    const auto refusal = [&](const WriteError& error) {
        return Refusal{ExitStatus::BadInput, path + ": " + describe(voice, error)};
    };
    Progress progress(voice);
    const auto saved = saveAtomically(path, [&](QIODevice& device) {
        writeWatched(device, write, &progress, refusal({WriteCause::Interrupted, path}));
    });
    if (!saved)
        throw refusal(saved.error());
}

} // namespace maximin
