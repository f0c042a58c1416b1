#include "core/export/pdf/Words.h"

#include "core/export/paper/Breaks.h"

#include <QTextBoundaryFinder>

#include <algorithm>
#include <utility>

namespace maximin {

namespace {

using Kind = Formula::Kind;

class Cutter {
public:
    Cutter(const QFont& font, double room, Typeset::Fractions fractions)
        : font_(font), room_(room), fractions_(fractions)
    {
    }

    std::vector<Word> cut(const Text& text)
    {
        isAlone_ = text.spans.size() == 1;
        for (const Span& span : text.spans) {
            emphasis_ = span.emphasis;
            if (!span.isFormula()) {
                addWords(span.words);
                continue;
            }
            const std::vector<Formula> pieces = isAlone_ ? std::vector{span.formula} : unbrokenPieces(span.formula);
            for (const Formula& piece : pieces) {
                addFormula(piece);
                if (&piece != &pieces.back())
                    endWord();
            }
        }
        endWord();
        return std::move(words_);
    }

private:
    [[nodiscard]] double widthOf(const Text& text) const
    {
        return Typeset(emphasis_.bold ? text.bold() : text, font_, fractions_).width();
    }

    void endWord()
    {
        if (!word_.isEmpty())
            words_.push_back({Typeset(std::exchange(word_, {}), font_, fractions_), std::exchange(followsSpace_, false),
                              std::exchange(isTied_, false)});
    }

    void addWords(QString words)
    {
        qsizetype at = 0;
        words.replace(u'\n', u' ').replace(u'\t', u' ');
        for (const QString& letters : QString(words).replace(QChar::Nbsp, u' ').split(u' ')) {
            if (at > 0) {
                endWord();
                followsSpace_ = true;
                isTied_ = words[at - 1] == QChar::Nbsp;
            }
            if (!letters.isEmpty())
                addLetters(letters);
            at += letters.size() + 1;
        }
    }

    void addLetters(const QString& letters)
    {
        if (widthOf(letters) <= room_) {
            word_.spans.push_back({letters, {}, emphasis_});
            return;
        }
        QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, letters);
        for (qsizetype from = 0; finder.toNextBoundary() > 0; from = finder.position()) {
            endWord();
            word_.spans.push_back({letters.mid(from, finder.position() - from), {}, emphasis_});
        }
    }

    void addFormula(const Formula& formula)
    {
        const double width = widthOf(formula);
        if (formula.kind == Kind::Row && width > (isAlone_ ? room_ / 4 : room_)) {
            for (const Formula& part : formula.parts) {
                addFormula(part);
                if (allowsBreak(part) && !(isProductSign(part) && widthOf(word_) < room_ / 2))
                    endWord();
            }
        } else if (formula.kind == Kind::Parentheses && width > (isAlone_ ? 0.8 * room_ : room_)) {
            addFormula(Formula::row(
                {Formula::sign(formula.bracket(0)), formula.parts.front(), Formula::sign(formula.bracket(1))}));
        } else if (width > room_ && (formula.kind == Kind::Words || formula.kind == Kind::Number)) {
            addWords(formula.text);
        } else {
            word_.spans.push_back({{}, formula.kind == Kind::System ? folded(formula) : formula, emphasis_});
        }
    }

    /// The system with each long line continued, indented, on the next.
    [[nodiscard]] Formula folded(const Formula& system) const
    {
        const double room = room_ - 2 * font_.pixelSize();
        std::vector<Formula> lines;
        for (const Formula& whole : system.parts) {
            std::vector<Formula> line;
            std::vector<Formula> term;
            const Formula items = whole.kind == Kind::Row ? whole : Formula{Kind::Row, {}, {whole}};
            for (const Formula& part : items.parts) {
                term.push_back(part);
                if (!allowsBreak(part) && &part != &items.parts.back())
                    continue;
                if (!line.empty() && widthOf(Formula::row(line)) + widthOf(Formula::row(term)) > room)
                    lines.push_back(Formula::row(std::exchange(line, {Formula::words("      ")})));
                line.push_back(Formula::row(std::exchange(term, {})));
            }
            lines.push_back(Formula::row(line));
        }
        return Formula::system(lines);
    }

    [[nodiscard]] static bool allowsBreak(const Formula& part)
    {
        return part.kind == Kind::Operator || part.kind == Kind::Separator;
    }

    [[nodiscard]] static bool isProductSign(const Formula& part) { return part.text == u"·"; }

    QFont font_;
    double room_;
    Typeset::Fractions fractions_;
    Emphasis emphasis_;
    Text word_;
    bool isAlone_ = false; ///< A formula outside a sentence may break after any sign
    bool followsSpace_ = false;
    bool isTied_ = false;
    std::vector<Word> words_;
};

} // namespace

std::vector<Word> wordsOf(const Text& text, const QFont& font, double room, Typeset::Fractions fractions)
{
    return Cutter(font, room, fractions).cut(tiedUp(text));
}

} // namespace maximin
