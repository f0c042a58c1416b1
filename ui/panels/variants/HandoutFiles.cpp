#include "ui/panels/variants/HandoutFiles.h"

#include "core/io/Saving.h"
#include "core/io/write/GameFormats.h"
#include "core/messages/Messages.h"

#include <QDir>

#include <algorithm>

namespace maximin {

bool HandoutFiles::wouldReplaceFilesIn(const QDir& folder) const
{
    const HandoutNames names(request.count, format.extension);
    return std::ranges::any_of(QStringList{names.tasks, names.key} + names.games,
                               [&](const QString& name) { return folder.exists(name); });
}

Expected<void, QString> HandoutFiles::saveInto(const QDir& folder, const Watch& watch) const
{
    const HandoutNames names(request.count, format.extension);
    std::vector<FileToSave> files;
    const auto add = [&](const QString& name, const auto& write, const auto& content) {
        files.push_back({name, [&watch, write, content](QIODevice& device) {
                             write(content, device, watch);
                             watch.check();
                         }});
    };
    for (const auto& [name, report] : {std::pair{names.key, variantKey(voice, request, variants, detail, watch)},
                                       std::pair{names.tasks, taskSheet(voice, request.kind, variants)}}) {
        if (const Text objection = format.objectionTo(report); !objection.isEmpty())
            return failure(QString(name + ": " + objection.plain()));
        add(name, format.write, report);
    }
    for (int index = 0; index < request.count; ++index) {
        add(names.games[index], gameFormatByExtension(u"maximin")->write,
            Project{variantProblem(voice, variants[index], index)});
    }
    if (const auto saved = saveTogether(folder, files); !saved)
        return failure(QString(QFileInfo(saved.error().path).fileName() + ": " + describe(voice, saved.error())));
    return {};
}

} // namespace maximin
