#include "core/explain/variants/Handouts.h"
#include "core/export/Formats.h"
#include "tests/benchmarks/Timing.h"

#include <QBuffer>
#include <QGuiApplication>

#include <cstdio>

using namespace maximin;

namespace {

void handOut(VariantKind kind, KeyDetail detail)
{
    const Voice voice(Language::Russian);
    const VariantRequest request{.count = 30, .rows = 4, .columns = 5, .kind = kind};
    const std::vector<Variant> variants = dealVariants(request).value();
    for (const Report& report : {taskSheet(voice, kind, variants), variantKey(voice, request, variants, detail)}) {
        QBuffer file;
        file.open(QIODevice::WriteOnly);
        formatByExtension(u"pdf")->write(report, file, {});
    }
}

} // namespace

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    for (const auto& kind : {std::pair{VariantKind::Saddle, "saddle"}, std::pair{VariantKind::Mixed, "mixed"},
                             std::pair{VariantKind::Graphical, "graphical"}}) {
        const double answers = test::medianMilliseconds(3, [&] { handOut(kind.first, KeyDetail::Answers); });
        const double workings = test::millisecondsOf([&] { handOut(kind.first, KeyDetail::Workings); });
        std::printf("30 %s variants of 4×5, tasks and key as PDF: %.0f ms with answers, %.0f ms with workings\n",
                    kind.second, answers, workings);
    }
}
