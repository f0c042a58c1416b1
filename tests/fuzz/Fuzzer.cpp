#include "tests/support/Parsers.h"

#include <QFile>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

namespace {

using maximin::test::Parser;
using maximin::test::parsers;

const Parser* chosen = nullptr;

void writeSeeds(const QString& folder)
{
    for (qsizetype k = 0; k < chosen->seeds.size(); ++k) {
        QFile file(folder + "/seed-" + QString::number(k));
        if (!file.open(QIODevice::WriteOnly) || file.write(chosen->seeds[k]) < 0)
            qFatal("Cannot write %s", qPrintable(file.fileName()));
    }
}

} // namespace

/// MAXIMIN_PARSER names the parser; without it, the names are listed. The seeds go to the folder MAXIMIN_SEEDS.
extern "C" int LLVMFuzzerInitialize(int*, char***)
{
    const QByteArray name = qgetenv("MAXIMIN_PARSER");
    const auto found = std::ranges::find_if(parsers(), [&](const Parser& parser) { return name == parser.name; });
    if (found == parsers().end()) {
        for (const Parser& parser : parsers())
            std::puts(parser.name);
        std::exit(name.isEmpty() ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    chosen = &*found;
    if (const QString folder = qEnvironmentVariable("MAXIMIN_SEEDS"); !folder.isEmpty())
        writeSeeds(folder);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    if (const char* fault = chosen->parse(QByteArray(data, static_cast<qsizetype>(size))).fault)
        qFatal("%s", fault);
    return 0;
}
