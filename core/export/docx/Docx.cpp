#include "core/export/docx/Docx.h"

#include "core/export/docx/FrontPages.h"
#include "core/export/docx/Grid.h"
#include "core/export/docx/Omml.h"
#include "core/export/docx/Paragraphs.h"
#include "core/export/docx/Picture.h"
#include "core/export/docx/Runs.h"
#include "core/export/docx/Styles.h"
#include "core/export/paper/Breaks.h"
#include "core/export/paper/Captions.h"

#include <QIODevice>

#include <algorithm>
#include <utility>

namespace maximin::docx {

namespace {

/// The counters of Word's own "Insert caption", so that the captions that a student adds join in.
struct Counters {
    QString tables;
    QString figures;
    QString equations;

    static Counters in(Language language)
    {
        return language == Language::Russian ? Counters{"Таблица", "Рисунок", "Формула"}
                                             : Counters{"Table", "Figure", "Equation"};
    }
};

class DocumentWriter {
public:
    DocumentWriter(const Report& report, const Watch& watch) : report_(report), watch_(watch) {}

    QByteArray write()
    {
        package_.add("styles", stylesPart(paper_, report_.voice.language(), report_.isFormal));
        package_.add("settings", settingsPart());
        if (report_.isFormal)
            package_.add("numbering", numberingPart(paper_));
        {
            const auto body = xml_.open("w:body");
            const QString footer = package_.add("footer", footerPart());
            writeTitle(xml_, report_);
            writeContents(xml_, report_.voice, manuscript_, forecasts_);
            // Unlike a break before the first heading, a section's end stays put when the student writes above that.
            if (!manuscript_.contents.empty())
                writeGap(xml_, twipsPerPoint, [&] { writeSection(xml_, paper_, footer); });
            for (; place_ < manuscript_.pieces.size(); ++place_) {
                reportProgress(0);
                const Piece& piece = manuscript_.pieces[place_];
                std::visit([&](const auto& content) { write(content, piece.label); }, piece.content);
            }
            writeSection(xml_, paper_, footer);
        }
        return package_.zipped(xml_.finish());
    }

private:
    void reportProgress(double shareOfPiece) const
    {
        watch_.report((static_cast<double>(place_) + shareOfPiece) / static_cast<double>(manuscript_.pieces.size()));
    }

    /// Writes a text that holds the label's number, which `writeNumber` makes inside the bookmark of its references.
    void writeDefining(const Text& text, const Label& label, const Writing& writeNumber)
    {
        const auto number = std::ranges::find(text.spans, label.key, &Span::numberOf);
        if (label.key.isEmpty() || number == text.spans.end())
            return writeRuns(xml_, text);
        Text part;
        part.spans = {text.spans.begin(), number};
        writeRuns(xml_, part);
        bookmarks_.write(xml_, referenceBookmark(label.key), writeNumber);
        part.spans = {number + 1, text.spans.end()};
        writeRuns(xml_, part);
    }

    /// In an appendix the count starts anew after its letter.
    void writeCounted(const QString& style, const Text& text, const Label& label, const QString& counter)
    {
        if (text.isEmpty())
            return;
        const auto paragraph = xml_.open("w:p");
        writeProperties(xml_, style);
        writeDefining(text, label, [&] {
            const bool isInAppendix = !appendix_.key.isEmpty();
            if (isInAppendix)
                writeRuns(xml_, appendix_.reference() + QString("."));
            writeField(xml_, "SEQ " + counter + R"( \* ARABIC)" + (isInAppendix ? R"( \r 1)" : ""),
                       [&] { writeRuns(xml_, label.number.section(u'.', -1)); });
        });
    }

    void write(const Heading& heading, const Label& label)
    {
        const bool isStructural = heading.kind == Heading::Kind::Structural;
        const auto paragraph = xml_.open("w:p");
        writeProperties(xml_, isStructural ? "StructuralHeading" : QString("Heading%1").arg(heading.level), [&] {
            const bool startsPage = manuscript_.pieces[place_].startsPage;
            if (startsPage)
                xml_.leaf("w:pageBreakBefore");
            if (report_.isFormal && label.number.isEmpty()) {
                const auto numbering = xml_.open("w:numPr");
                xml_.leaf("w:numId", {{"w:val", 0}});
            }
            if (place_ == 0 || startsPage)
                xml_.leaf("w:spacing", {{"w:before", 0}});
        });
        if (label.key.isEmpty())
            writeRuns(xml_, heading.text);
        else
            bookmarks_.write(xml_, contentsBookmark(label.key), [&] { writeRuns(xml_, heading.text); });
    }

    /// One paragraph, so that the contents take the name and the title as one entry.
    void write(const Appendix& appendix, const Label& label)
    {
        appendix_ = label;
        const auto paragraph = xml_.open("w:p");
        writeProperties(xml_, "StructuralHeading", [&] {
            xml_.leaf("w:pageBreakBefore");
            xml_.leaf("w:spacing", {{"w:before", 0}});
        });
        bookmarks_.write(xml_, contentsBookmark(label.key), [&] {
            writeDefining(appendixName(report_.voice, label), label, [&] { writeRuns(xml_, label.number); });
            writeRuns(xml_, QString("\n") + appendix.title);
        });
    }

    void write(const Paragraph& block, const Label&)
    {
        if (block.isListing)
            return writeLine(xml_, "Listing", block.text);
        // A long formula moves to the next line whole, and justifying what it leaves behind would open wide gaps.
        const auto isLong = [this](const Span& span) {
            return span.isFormula() && brokenToFit(span.formula, paper_.textWidthInEms() / 3).size() > 1;
        };
        const auto paragraph = xml_.open("w:p");
        writeProperties(xml_, "BodyText", [&] {
            if (manuscript_.keepsWithNext(place_)) {
                xml_.leaf("w:keepNext");
                xml_.leaf("w:keepLines");
            }
            if (isPaged_ ? forecasts_[place_].isLoose : std::ranges::any_of(block.text.spans, isLong))
                xml_.leaf("w:jc", {{"w:val", "left"}});
        });
        // As characters, the formulas of a sentence have its size in every program, and break where we expect.
        if (isPaged_)
            return writeRuns(xml_, tiedAsCharacters(block.text));
        // Short pieces fill the lines better.
        writeProse(xml_, tiedUp(block.text), paper_.textWidthInEms() * 2 / 3);
    }

    /// Each program has its own font for formulas, so they are given at least the height that was forecast.
    void write(const Equation& equation, const Label& label)
    {
        const bool isNumbered = !label.number.isEmpty();
        const std::vector<Formula> lines = displayedLines(equation.formula, paper_, isNumbered);
        const double height = isPaged_ ? forecasts_[place_].height : 0;
        const auto writeLines = [&] {
            for (const Formula& line : lines) {
                const auto paragraph = xml_.open("w:p");
                writeProperties(xml_, "Equation", [&] {
                    const int gap = twipsOfEms(paper_, ems::aroundEquation);
                    if (!isNumbered && (&line != &lines.back() || manuscript_.keepsWithNext(place_)))
                        xml_.leaf("w:keepNext");
                    if (isNumbered) {
                        xml_.leaf("w:spacing", {{"w:after", 0}});
                    } else if (isPaged_) {
                        xml_.leaf("w:spacing", {{"w:after", &line == &lines.back() ? gap : 0},
                                                {"w:line", twips(height / static_cast<double>(lines.size()))},
                                                {"w:lineRule", "atLeast"}});
                    } else {
                        xml_.leaf("w:spacing", {{"w:before", gap / 2}, {"w:after", gap / 2}});
                    }
                });
                writeDisplayed(xml_, line, paper_.typeSize);
            }
        };
        if (!isNumbered)
            return writeLines();
        // Word shrinks the fractions of a formula that shares its paragraph, so the number takes a cell beside it.
        const double margin = ems::equationNumber * paper_.typeSize * millimetresPerPoint;
        const Slot left{margin, [&] { writeGap(xml_, twipsPerPoint); }};
        const Slot right{margin,
                         [&] { writeCounted("EquationNumber", equationNumber(label), label, counters_.equations); }};
        writeSlots(xml_, {{left, {paper_.textWidth() - 2 * margin, writeLines}, right}}, "center", height);
        writeGapBelowTable(ems::aroundEquation);
    }

    void write(const Table& table, const Label& label)
    {
        constexpr std::int64_t mostUnbrokenRows = 12;
        const FittedTable fitted = fitTable(table, paper_, watch_);
        const auto allRows = static_cast<double>(std::max<std::int64_t>(1, table.rowCount * std::ssize(fitted.parts)));
        // A table with no number has nothing to say above its later pages, and breaks by itself.
        const bool isCut = isPaged_ && !label.number.isEmpty();
        const std::vector<std::int64_t> pageStarts =
            isCut ? forecasts_[place_].pageStarts : std::vector<std::int64_t>();
        writeCounted("TableCaption", tableCaption(report_.voice, label, table.caption), label, counters_.tables);
        std::int64_t done = 0;
        for (const FittedTable::Part& part : fitted.parts) {
            std::int64_t first = 0;
            do {
                if (first > 0 || &part != &fitted.parts.front())
                    writeContinuation(label);
                const auto next = std::ranges::upper_bound(pageStarts, done);
                FittedTable::Part page{
                    part.table.slice(first, next == pageStarts.end() ? table.rowCount : *next - done), part.widths,
                    part.leastRow};
                const std::int64_t rows = page.table.rowCount;
                first += rows;
                if (first < table.rowCount)
                    page.table.note = {};
                const auto report = [&](double share) {
                    reportProgress((static_cast<double>(done) + share * static_cast<double>(rows)) / allRows);
                };
                writeGrid(xml_, page, fitted.typeSize, isCut || rows <= mostUnbrokenRows, {watch_.stop, report});
                done += rows;
            } while (first < table.rowCount);
        }
        writeLine(xml_, "TableNote", table.note);
        if (table.note.isEmpty())
            writeGapBelowTable(ems::belowExhibit);
    }

    /// A table has no gap of its own. An empty paragraph adds what the gap above the next piece lacks.
    void writeGapBelowTable(double length)
    {
        const Overloaded gapAbove{
            [](const Heading& heading) { return heading.level == 1 ? ems::aboveSection : ems::aboveSubsection; },
            [](const Table& table) { return table.caption.isEmpty() ? 0 : ems::aboveExhibit; },
            [](const Figure&) { return ems::aboveExhibit; }, [](const auto&) { return 0.0; }};
        const bool isLast = place_ + 1 == manuscript_.pieces.size();
        const double lacking = isLast ? 0 : length - std::visit(gapAbove, manuscript_.pieces[place_ + 1].content);
        writeGap(xml_, std::max(twipsPerPoint, twipsOfEms(paper_, lacking)));
    }

    /// Each part is kept whole, which moves it to a new page. A page break would leave a hole once the text is edited.
    void writeContinuation(const Label& label)
    {
        // With nothing between two parts, Word would join them.
        if (label.number.isEmpty())
            return writeGap(xml_, twipsOfEms(paper_, ems::belowExhibit));
        writeLine(xml_, "TableCaption", continuedCaption(report_.voice, label), [&] {
            xml_.leaf("w:spacing", {{"w:before", twipsOfEms(paper_, ems::belowExhibit)}});
        });
    }

    void write(const Figure& figure, const Label& label)
    {
        {
            const auto paragraph = xml_.open("w:p");
            writeProperties(xml_, "Figure");
            const double height = isPaged_ ? forecasts_[place_].height : paper_.textHeight() / (paper_.isForm ? 3 : 1);
            writePicture(xml_, package_, figure, ++pictures_, {paper_.textWidth(), height});
        }
        const Text caption = figureCaption(report_.voice, label, figure.caption);
        writeCounted("Caption", caption, label, counters_.figures);
        if (caption.isEmpty())
            writeGapBelowTable(ems::belowExhibit);
    }

    const Report& report_;
    const Watch& watch_;
    Paper paper_ = Paper::of(report_);
    Counters counters_ = Counters::in(report_.voice.language());
    Manuscript manuscript_ = manuscriptOf(report_);
    bool isPaged_ = report_.isFormal || report_.hasContents;
    std::vector<Forecast> forecasts_ = isPaged_ ? forecastOf(report_, manuscript_, watch_) : std::vector<Forecast>();
    Package package_;
    Xml xml_{"w:document"};
    Bookmarks bookmarks_;
    std::size_t place_ = 0;
    Label appendix_;
    int pictures_ = 0;
};

} // namespace

} // namespace maximin::docx

namespace maximin {

void writeDocx(const Report& report, QIODevice& device, const Watch& watch)
{
    device.write(docx::DocumentWriter(report, watch).write());
}

} // namespace maximin
