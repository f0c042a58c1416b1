#include "core/games/write/GameFormats.h"

#include "core/games/write/Writers.h"
#include "core/project/file/ProjectFile.h"

#include <QIODevice>

#include <algorithm>

namespace maximin {

const std::vector<GameFormat>& gameFormats()
{
    static const std::vector<GameFormat> all{{"maximin", [](const Project& project, QIODevice& device,
                                                            const Watch&) { device.write(writeProject(project)); }},
                                             {"txt", writeCourseText},
                                             {"csv", writeGameCsv},
                                             {"xlsx", writeGameXlsx},
                                             {"nfg", writeNfg},
                                             {"lp", writeLp}};
    return all;
}

const GameFormat* gameFormatByExtension(QStringView extension)
{
    const auto found = std::ranges::find(gameFormats(), extension.toString().toLower(), &GameFormat::extension);
    return found == gameFormats().end() ? nullptr : &*found;
}

} // namespace maximin
