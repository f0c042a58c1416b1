#include "ui/panels/variants/HandoutFiles.h"

#include "core/io/Saving.h"
#include "core/io/write/GameFormats.h"
#include "core/messages/Messages.h"

#include <QBuffer>
#include <QDir>

#include <algorithm>
#include <map>

namespace maximin {

bool HandoutFiles::wouldReplaceFilesIn(const QDir& folder) const
{
    const HandoutNames names(request.count, format.extension);
    return std::ranges::any_of(QStringList{names.tasks, names.key} + names.games,
                               [&](const QString& name) { return folder.exists(name); });
}

Expected<void, QString> HandoutFiles::saveInto(const QDir& folder, const Watch& watch) const
{
    // All is composed in memory first, so that cancelling cannot leave new tasks beside an old key.
    std::map<QString, QBuffer> files;
    const auto open = [&](const QString& name) -> QIODevice& {
        files[name].open(QIODevice::WriteOnly);
        return files[name];
    };
    const HandoutNames names(request.count, format.extension);
    for (const auto& [name, report] : {std::pair{names.tasks, taskSheet(voice, request.kind, variants)},
                                       std::pair{names.key, variantKey(voice, request, variants, detail, watch)}}) {
        if (const Text objection = format.objectionTo(report); !objection.isEmpty())
            return failure(QString(name + ": " + objection.plain()));
        format.write(report, open(name), watch);
    }
    for (int index = 0; index < request.count; ++index) {
        gameFormatByExtension(u"maximin")
            ->write({variantProblem(voice, variants[index], index)}, open(names.games[index]), watch);
    }
    watch.check();
    for (const auto& file : files) {
        const auto saved =
            saveAtomically(folder.filePath(file.first), [&](QIODevice& device) { device.write(file.second.data()); });
        if (!saved)
            return failure(QString(file.first + ": " + describe(voice, saved.error())));
    }
    return {};
}

} // namespace maximin
