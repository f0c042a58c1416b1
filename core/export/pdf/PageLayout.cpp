#include "core/export/pdf/PageLayout.h"

#include "core/export/paper/Breaks.h"
#include "core/export/paper/Captions.h"
#include "core/export/pdf/Contents.h"
#include "core/export/pdf/Lines.h"
#include "core/export/pdf/PageFiller.h"
#include "core/export/pdf/TableStrips.h"
#include "core/export/pdf/TitleLayout.h"
#include "core/export/pdf/TypedLines.h"

#include <QHash>

#include <utility>

namespace maximin {

namespace {

constexpr int mostRowsKeptWhole = 11;

class Paginator {
public:
    Paginator(const Report& report, const Manuscript& manuscript, Typesetter typesetter, const Watch& watch)
        : report_(report), manuscript_(manuscript), isOwn_(typesetter == Typesetter::Own), watch_(watch)
    {
    }

    std::vector<Strips> compose()
    {
        const bool hasContents = !manuscript_.contents.empty();
        if (!hasContents)
            addTitleAbove(filler_);
        for (; place_ < manuscript_.pieces.size(); ++place_) {
            watch_.check();
            const Piece& piece = manuscript_.pieces[place_];
            if (piece.startsPage)
                filler_.startPage();
            std::visit([&](const auto& content) { add(content, piece.label); }, piece.content);
        }
        std::vector<Strips> pages = filler_.finish();
        if (hasContents) {
            const std::vector<Strips> contents = contentsBefore(pages);
            pages.insert(pages.begin(), contents.begin(), contents.end());
        }
        if (report_.titlePage) {
            if (pages.back().empty())
                pages.pop_back();
            pages.insert(pages.begin(), layOutTitlePage(report_, paper_).strips);
        }
        return pages;
    }

private:
    [[nodiscard]] Strips label(const Text& text, Qt::Alignment alignment, double scale = 1) const
    {
        return linesOf(text, {fontInDots(scale * paper_.typeSize), size_.width(), alignment, isOwn_ ? 1.1 : 1, 0,
                              Typeset::Fractions::AlongLine});
    }

    void addTitleAbove(PageFiller& filler) const
    {
        if (report_.titlePage)
            return;
        filler.add(keptWithNext(label(report_.title.bold(), Qt::AlignHCenter, TitleLayout::titleScale)));
        filler.addGap(em_);
    }

    /// The contents have pages of their own, so the body need not be laid out again once their length is known.
    [[nodiscard]] std::vector<Strips> contentsBefore(const std::vector<Strips>& body) const
    {
        QHash<QString, int> pageOf;
        for (int page = 0; page < std::ssize(body); ++page) {
            for (const Strip& strip : body[page]) {
                if (strip.piece)
                    pageOf[manuscript_.pieces[*strip.piece].label.key] = page + (report_.titlePage ? 2 : 1);
            }
        }
        const auto layOut = [&](int ownPages) {
            PageFiller filler(size_);
            addTitleAbove(filler);
            filler.add(headingLines(contentsTitle(report_.voice), Qt::AlignHCenter, 1));
            filler.addGap(ems::belowHeading * em_);
            for (const ContentsEntry& entry : manuscript_.contents)
                filler.add(contentsLines(entry, ownPages + pageOf[entry.key], paper_));
            return filler.finish();
        };
        const std::vector<Strips> pages = layOut(1);
        return pages.size() == 1 ? pages : layOut(static_cast<int>(pages.size()));
    }

    [[nodiscard]] LineStyle body(Qt::Alignment alignment) const
    {
        const double indent = alignment & Qt::AlignHCenter ? 0 : paper_.indent * dotsPerMillimetre;
        return {fontInDots(paper_.typeSize), size_.width(), alignment, paper_.lineSpacing, indent};
    }

    [[nodiscard]] Strips headingLines(const Text& text, Qt::Alignment alignment, int level) const
    {
        LineStyle style = body(alignment);
        style.font = fontInDots(paper_.headingSize(level));
        return keptWithNext(linesOf(text.bold(), style));
    }

    void addHeading(Strips lines, const QString& anchor)
    {
        if (!lines.empty()) {
            lines.front().anchor = anchor;
            lines.front().piece = place_;
        }
        filler_.add(lines);
        filler_.addGap(ems::belowHeading * em_);
    }

    void add(const Heading& heading, const Label& number)
    {
        filler_.addGap((heading.level == 1 ? ems::aboveSection : ems::aboveSubsection) * em_);
        const Qt::Alignment alignment = heading.kind == Heading::Kind::Structural ? Qt::AlignHCenter : Qt::AlignLeft;
        addHeading(headingLines(numberedHeading(heading, number), alignment, heading.level), heading.anchor);
    }

    void add(const Appendix& appendix, const Label& letter)
    {
        Strips lines = headingLines(appendixName(report_.voice, letter), Qt::AlignHCenter, 1);
        addHeading(lines += headingLines(appendix.title, Qt::AlignHCenter, 1), {});
    }

    void add(const Paragraph& paragraph, const Label&)
    {
        const bool isIndented = paper_.indent > 0;
        const LineStyle style = body(isIndented ? Qt::AlignJustify : Qt::AlignLeft);
        Strips lines = paragraph.isListing ? listingLines(paragraph.text.plain(), style.width)
                       : isOwn_            ? linesOf(paragraph.text, style)
                                           : typedLinesOf(tiedAsCharacters(paragraph.text), style);
        for (Strip& line : lines) {
            line.piece = place_;
            line.anchor = paragraph.anchor;
        }
        // LibreOffice moves such a paragraph whole, so we all do.
        filler_.add(manuscript_.keepsWithNext(place_) && !paragraph.isListing ? keptWithNext(lines) : lines);
        filler_.addGap(isIndented && !paragraph.isListing ? 0 : ems::belowParagraph * em_);
    }

    void add(const Equation& equation, const Label& number)
    {
        const double margin = number.number.isEmpty() ? 0 : ems::equationNumber * em_;
        LineStyle style = body(Qt::AlignHCenter);
        style.width -= 2 * margin;
        Strips lines = linesOf(equation.formula, style);
        if (!isOwn_ || (lines.size() > 1 && !hasLines(equation.formula))) {
            lines.clear();
            for (const Formula& part : displayedLines(equation.formula, paper_, margin > 0))
                lines += linesOf(part, style);
        }
        if (margin > 0 && !lines.empty()) {
            for (Strip& line : lines)
                line = shifted(line, margin);
            lines.back() = withTextAtRight(lines.back(), equationNumber(number), style.font, size_.width());
        }
        for (Strip& line : lines) {
            line.piece = place_;
            line.keepsWithNext = &line != &lines.back() || manuscript_.keepsWithNext(place_);
        }
        const double above = isOwn_ ? 0.4 : 0;
        filler_.addGap(above * em_);
        filler_.add(lines);
        filler_.addGap((ems::aroundEquation - above) * em_);
    }

    void add(const Figure& figure, const Label& number)
    {
        constexpr double leastScale = 0.7;
        Strip picture = figureStrip(figure, size_.width());
        picture.leastHeight = report_.isFormal || paper_.isForm ? leastScale * picture.height : 0;
        picture.clearance = clearance();
        picture.piece = place_;
        picture.anchor = figure.anchor;
        filler_.addGap(ems::aboveExhibit * em_);
        filler_.add(keptWithNext({picture, {ems::besideCaption * em_}}));
        filler_.add(label(figureCaption(report_.voice, number, figure.caption), Qt::AlignHCenter));
        filler_.addGap(ems::belowExhibit * em_);
    }

    void add(const Table& table, const Label& number)
    {
        const FittedTable fitted = fitTable(table, paper_, watch_);
        // In a word processor the gaps above a table belong to its caption.
        const bool isBare = !isOwn_ && table.caption.isEmpty();
        const Text continued = continuedCaption(report_.voice, number);
        Text caption = tableCaption(report_.voice, number, table.caption);
        for (const FittedTable::Part& part : fitted.parts) {
            TableStrips strips = tableStrips(part, fitted.typeSize, size_.width(), watch_);
            const auto headed = [&](const Text& text) {
                Strips head = label(text, Qt::AlignLeft);
                return keptWithNext(head += {{isBare ? 0 : ems::besideCaption * em_}, strips.header});
            };
            Strips note = label(part.table.note, Qt::AlignLeft, 0.85);
            if (!note.empty())
                note.insert(note.begin(), {ems::besideCaption * em_, {}, true});
            keepEndsTogether(strips.rows, !note.empty());
            for (Strip& row : strips.rows) {
                row.piece = place_;
                row.clearance = table.rowCount > mostRowsKeptWhole && !isBare ? clearance() : 0;
            }
            filler_.addGap(isBare ? 0 : ems::aboveExhibit * em_);
            filler_.add(headed(std::exchange(caption, continued)));
            filler_.add(strips.rows, headed(continued));
            filler_.add(note);
            filler_.addGap(ems::belowExhibit * em_);
        }
    }

    [[nodiscard]] double clearance() const { return isOwn_ ? 0 : 3 * em_; }

    /// A small table stays whole, and a few rows of a large one never stand alone on a page.
    static void keepEndsTogether(Strips& rows, bool hasNote)
    {
        const std::size_t fewestRows = std::ssize(rows) <= mostRowsKeptWhole ? rows.size() : 4;
        for (std::size_t k = 0; k < rows.size(); ++k)
            rows[k].keepsWithNext =
                k + 1 == rows.size() ? hasNote : k + 1 < fewestRows || k + fewestRows >= rows.size();
    }

    const Report& report_;
    const Manuscript& manuscript_;
    bool isOwn_;
    Watch watch_;
    Paper paper_ = Paper::of(report_);
    QSizeF size_ = QSizeF(paper_.textWidth(), paper_.textHeight()) * dotsPerMillimetre;
    double em_ = paper_.typeSize * dotsPerPoint;
    PageFiller filler_{size_};
    std::size_t place_ = 0;
};

} // namespace

std::vector<Strips> layOutPages(const Report& report, const Manuscript& manuscript, Typesetter typesetter,
                                const Watch& watch)
{
    return Paginator(report, manuscript, typesetter, watch.silent()).compose();
}

} // namespace maximin
