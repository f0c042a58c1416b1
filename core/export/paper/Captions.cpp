#include "core/export/paper/Captions.h"

namespace maximin {

Text tableCaption(const Voice& voice, const Label& label, const Text& caption)
{
    return label.number.isEmpty() ? caption : voice.say("Table %1. %2", label.reference(), caption);
}

Text continuedCaption(const Voice& voice, const Label& label)
{
    return label.number.isEmpty() ? Text() : voice.say("Table %1, continued", label.reference());
}

Text figureCaption(const Voice& voice, const Label& label, const Text& caption)
{
    if (label.number.isEmpty())
        return caption;
    if (caption.isEmpty())
        return voice.say("Figure %1", label.reference());
    return voice.say("Figure %1. %2", label.reference(), caption);
}

Text appendixName(const Voice& voice, const Label& label)
{
    return voice.say("APPENDIX %1", label.reference());
}

Text contentsTitle(const Voice& voice)
{
    return voice.say("CONTENTS");
}

Text numberedHeading(const Heading& heading, const Label& label)
{
    return Text::joined({label.number, heading.text});
}

Text equationNumber(const Label& label)
{
    return label.number.isEmpty() ? Text() : sentence(u"(%1)", label.reference());
}

std::vector<Signature> signaturesOf(const TitlePage& page)
{
    std::vector<Signature> signatures = page.signatures;
    std::erase_if(signatures, [](const Signature& each) { return each.role.isEmpty() && each.name.isEmpty(); });
    return signatures;
}

std::vector<Text> linesUnderTitle(const TitlePage& page)
{
    std::vector<Text> lines = page.middle;
    for (const Signature& signature : signaturesOf(page))
        lines.push_back(Text::joined({signature.role, QString(12, u'_'), signature.name}));
    lines.push_back(page.bottom);
    std::erase(lines, Text());
    return lines;
}

} // namespace maximin
