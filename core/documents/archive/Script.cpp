#include "core/documents/archive/Script.h"

namespace maximin {

void appendRun(QString& text, QStringView run, Script script, Script& last)
{
    if (run.isEmpty())
        return;
    if (script != last && script != Script::None && run.trimmed().isEmpty())
        script = Script::None;
    if (script != last) {
        if (script == Script::Super && !QStringView(u"*∗′'").contains(run.front()))
            text += u'^';
        else if (script == Script::Sub && !text.isEmpty() && text.back().isDigit())
            text += u'_';
    }
    last = script;
    text += run;
}

Script scriptNamed(QStringView position)
{
    if (position.startsWith(u"sub") || position.startsWith(u'-'))
        return Script::Sub;
    const bool raised = position.startsWith(u"super") || position.left(position.indexOf(u'%')).toDouble() > 0;
    return raised ? Script::Super : Script::None;
}

} // namespace maximin
