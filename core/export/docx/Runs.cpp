#include "core/export/docx/Runs.h"

#include "core/export/docx/Fields.h"
#include "core/export/docx/Omml.h"
#include "core/export/paper/Breaks.h"

#include <QStringList>

#include <algorithm>
#include <utility>

namespace maximin::docx {

namespace {

void writeType(Xml& xml, const Run& run, Marks marks, double typeSize)
{
    const auto type = xml.open("w:rPr");
    if (run.emphasis.code)
        writeCodeFont(xml);
    if (run.emphasis.bold || marks & Mark::Chosen)
        xml.leaf("w:b");
    if (run.italic)
        xml.leaf("w:i");
    if (marks & Mark::Struck)
        xml.leaf("w:strike");
    if (typeSize > 0)
        xml.leaf("w:sz", {{"w:val", qRound(2 * typeSize)}});
    if (marks & Mark::Minimum)
        xml.leaf("w:u", {{"w:val", "single"}});
    if (run.level != Run::Level::Base)
        xml.leaf("w:vertAlign", {{"w:val", run.level == Run::Level::Lowered ? "subscript" : "superscript"}});
}

/// A lone number, name or letter reads better as text, and LibreOffice sets every equation in 12 points.
bool needsEquation(const Formula& formula)
{
    using Kind = Formula::Kind;
    switch (formula.kind) {
    case Kind::Row:
    case Kind::Subscript:
    case Kind::Superscript:
        return std::ranges::any_of(formula.parts, needsEquation);
    case Kind::Symbol:
    case Kind::Number:
    case Kind::Words:
    case Kind::Sign:
    case Kind::Separator:
        return false;
    default:
        return true;
    }
}

void writeCharacters(Xml& xml, const Text& text, Marks marks, double typeSize)
{
    for (const Run& run : text.runs()) {
        const auto element = xml.open("w:r");
        writeType(xml, run, marks, typeSize);
        const QStringList lines = run.text.split(u'\n');
        for (qsizetype k = 0; k < lines.size(); ++k) {
            if (k > 0)
                xml.leaf("w:br");
            xml.text("w:t", lines[k]);
        }
    }
}

} // namespace

void writeCodeFont(Xml& xml)
{
    xml.leaf("w:rFonts", {{"w:ascii", "Courier New"}, {"w:hAnsi", "Courier New"}, {"w:cs", "Courier New"}});
}

void writeRuns(Xml& xml, const Text& text, Marks marks, double typeSize)
{
    Text pending;
    for (const Span& span : text.spans) {
        if (span.numberOf.isEmpty()) {
            pending.spans.push_back(span);
            continue;
        }
        writeCharacters(xml, std::exchange(pending, {}), marks, typeSize);
        // Without the last switch an update would bring the bold of a heading into the sentence.
        writeField(xml, "REF " + referenceBookmark(span.numberOf) + R"( \h \* MERGEFORMAT)",
                   [&] { writeCharacters(xml, span.words, marks, typeSize); });
    }
    writeCharacters(xml, pending, marks, typeSize);
}

void writeProse(Xml& xml, const Text& text, double room)
{
    for (const Span& span : text.spans) {
        if (!needsEquation(span.formula)) {
            Text words;
            words.spans = {span};
            writeRuns(xml, words);
            continue;
        }
        Text gap;
        for (const Formula& piece : brokenToFit(span.formula, room)) {
            writeRuns(xml, gap);
            writeOmml(xml, piece, span.emphasis.bold);
            gap = QString(" ");
        }
    }
}

} // namespace maximin::docx
