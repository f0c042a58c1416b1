#include "core/explain/marking/StudentWords.h"

#include "core/explain/messages/Messages.h"

namespace maximin {

Text describe(const Voice& voice, const StudentList& list)
{
    constexpr int mostQuoted = 4;
    std::vector<Text> quoted;
    for (const QString& line : list.leftOut.mid(0, mostQuoted))
        quoted.push_back(voice.say("“%1”", line.left(60)));
    if (list.leftOut.size() > mostQuoted)
        quoted.emplace_back(QString("…"));
    return Text::joined({list.names.isEmpty()
                             ? Text()
                             : voice.say("Student 1 is %1; student %2, the last, is %3", list.names.front(),
                                         voice.count(list.names.size()), list.names.back()) +
                                   QString(list.names.back().endsWith(u'.') ? "" : "."),
                         quoted.empty() ? Text() : voice.say("Not taken for names: %1.", Text::joined(quoted, ", ")),
                         list.isWindows1251 ? describe(voice, ReadNotice{ReadNotice::Kind::Windows1251}) : QString()});
}

} // namespace maximin
