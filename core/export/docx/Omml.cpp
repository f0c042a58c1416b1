#include "core/export/docx/Omml.h"

#include <algorithm>

namespace maximin::docx {

namespace {

using Kind = Formula::Kind;

bool isOperand(const Formula& formula)
{
    return formula.kind != Kind::Operator && formula.kind != Kind::Separator;
}

/// LibreOffice reads no size or alignment from an equation, but passes its runs on as commands of its own language.
/// It picks a choice by the prefix alone. Other programs go by the namespace, which is LibreOffice's, and so skip it.
void writeForLibreOffice(Xml& xml, const QString& commands)
{
    const auto alternatives =
        xml.open("mc:AlternateContent", {{"xmlns:mc", "http://schemas.openxmlformats.org/markup-compatibility/2006"}});
    {
        const auto choice = xml.open(
            "mc:Choice", {{"xmlns:wpg", "urn:org:documentfoundation:names:experimental:office:xmlns:loext:1.0"},
                          {"Requires", "wpg"}});
        const auto run = xml.open("m:r");
        {
            const auto type = xml.open("w:rPr");
            xml.leaf("w:vanish");
        }
        xml.text("m:t", commands);
    }
    xml.leaf("mc:Fallback");
}

class EquationWriter {
public:
    EquationWriter(Xml& xml, bool bold) : xml_(xml), bold_(bold) {}

    /// `before` and `after` are commands for LibreOffice.
    void writeIn(const char* name, const Formula& formula, const QString& before = {}, const QString& after = {})
    {
        const auto element = xml_.open(name);
        if (!before.isEmpty())
            writeForLibreOffice(xml_, before);
        write(formula, false, false);
        if (!after.isEmpty())
            writeForLibreOffice(xml_, after);
    }

private:
    /// LibreOffice shows an error for an operator that lacks an operand, so such a one goes as plain text.
    void write(const Formula& formula, bool hasLeft, bool hasRight)
    {
        const QString& text = formula.text;
        switch (formula.kind) {
        case Kind::Row:
            for (std::size_t k = 0; k < formula.parts.size(); ++k)
                write(formula.parts[k], k > 0 && isOperand(formula.parts[k - 1]),
                      k + 1 < formula.parts.size() && isOperand(formula.parts[k + 1]));
            return;
        case Kind::Symbol:
            return writeRun(text, false, "bi");
        case Kind::Number:
            // As mathematics, a decimal comma would get a space after it.
            return writeRun(text, !std::ranges::all_of(text, [](QChar each) { return each.isDigit(); }));
        case Kind::Words:
            return writeRun(text, true);
        case Kind::Operator:
            return hasLeft && hasRight ? writeRun(text, false) : writeRun(u' ' + text + u' ', true);
        case Kind::Sign:
            return writeRun(text, text != u"−" || !hasRight);
        case Kind::Separator:
            return writeRun(text + u' ', true);
        case Kind::Fraction:
            return writePair(formula, "m:f", "m:num", "m:den");
        case Kind::Subscript:
            return writePair(formula, "m:sSub", "m:e", "m:sub");
        case Kind::Superscript:
            return writePair(formula, "m:sSup", "m:e", "m:sup");
        case Kind::Parentheses:
        case Kind::System:
        case Kind::Matrix:
            return writeBracketed(formula);
        case Kind::Root:
            return writeMarked(formula, "m:rad", "m:radPr", "m:degHide", "1");
        case Kind::Accent:
            if (text == u"\u0305" || text == u"\u0332")
                return writeMarked(formula, "m:bar", "m:barPr", "m:pos", text == u"\u0305" ? "top" : "bot");
            return writeMarked(formula, "m:acc", "m:accPr", "m:chr", text);
        case Kind::Limits:
            if (formula.parts[2].isEmpty())
                return writePair(formula, "m:limLow", "m:e", "m:lim");
            const Formula below{Kind::Limits, {}, {formula.parts[0], formula.parts[1], {}}};
            return writePair({Kind::Row, {}, {formula.parts[1].isEmpty() ? formula.parts[0] : below, formula.parts[2]}},
                             "m:limUpp", "m:e", "m:lim");
        }
    }

    void writeRun(const QString& text, bool isPlainText, const char* boldStyle = "b")
    {
        const auto run = xml_.open("m:r");
        if (isPlainText || bold_) {
            const auto properties = xml_.open("m:rPr");
            if (isPlainText)
                xml_.leaf("m:nor");
            else
                xml_.leaf("m:sty", {{"m:val", boldStyle}});
        }
        {
            const auto type = xml_.open("w:rPr");
            if (!isPlainText)
                xml_.leaf("w:rFonts", {{"w:ascii", "Cambria Math"}, {"w:hAnsi", "Cambria Math"}});
            else if (bold_)
                xml_.leaf("w:b");
        }
        xml_.text("m:t", text);
    }

    void writePair(const Formula& formula, const char* name, const char* first, const char* second)
    {
        const auto element = xml_.open(name);
        writeIn(first, formula.parts[0]);
        writeIn(second, formula.parts[1]);
    }

    void writeMarked(const Formula& formula, const char* name, const char* group, const char* key, const QString& value)
    {
        const auto element = xml_.open(name);
        {
            const auto properties = xml_.open(group);
            xml_.leaf(key, {{"m:val", value}});
        }
        if (formula.kind == Kind::Root)
            xml_.leaf("m:deg");
        writeIn("m:e", formula.parts[0]);
    }

    void writeBracketed(const Formula& formula)
    {
        // LibreOffice draws the brackets that grow as hairlines when they hold little.
        if (formula.kind == Kind::Parentheses && formula.text.isEmpty() && !formula.isTall()) {
            writeRun("(", false);
            write(formula.parts[0], false, false);
            return writeRun(")", false);
        }
        const auto brackets = xml_.open("m:d");
        const bool isSystem = formula.kind == Kind::System;
        if (isSystem || !formula.text.isEmpty()) {
            const auto properties = xml_.open("m:dPr");
            xml_.leaf("m:begChr", {{"m:val", isSystem ? "{" : formula.bracket(0)}});
            xml_.leaf("m:endChr", {{"m:val", isSystem ? "" : formula.bracket(1)}});
        }
        if (formula.kind == Kind::Parentheses)
            return writeIn("m:e", formula.parts[0]);
        const auto inside = xml_.open("m:e");
        const auto grid = xml_.open("m:m");
        const int columns = isSystem ? 1 : formula.columns;
        writeColumns(columns, isSystem ? "left" : "right");
        for (int first = 0; first < std::ssize(formula.parts); first += columns) {
            const auto row = xml_.open("m:mr");
            for (int k = 0; k < columns; ++k)
                writeIn("m:e", formula.parts[first + k], isSystem ? "alignl" : "");
        }
    }

    void writeColumns(int count, const char* align)
    {
        const auto gridProperties = xml_.open("m:mPr");
        const auto columns = xml_.open("m:mcs");
        const auto column = xml_.open("m:mc");
        const auto properties = xml_.open("m:mcPr");
        xml_.leaf("m:count", {{"m:val", count}});
        xml_.leaf("m:mcJc", {{"m:val", align}});
    }

    Xml& xml_;
    bool bold_;
};

} // namespace

void writeOmml(Xml& xml, const Formula& formula, bool bold)
{
    EquationWriter(xml, bold).writeIn("m:oMath", formula);
}

void writeDisplayed(Xml& xml, const Formula& formula, double typeSize)
{
    const auto display = xml.open("m:oMathPara");
    EquationWriter(xml, false).writeIn("m:oMath", formula, QString("size %1 left none").arg(typeSize), "right none");
}

} // namespace maximin::docx
