#include "core/export/tex/TexCharacters.h"

#include <QHash>
#include <QRegularExpression>
#include <QStringList>

namespace maximin {

namespace {

using Spellings = QHash<QChar, QString>;

/// Each entry is a character and then its spelling; spaces divide the entries.
Spellings spellings(const QString& entries)
{
    Spellings table;
    for (const QString& entry : entries.split(u' '))
        table.insert(entry.front(), entry.mid(1));
    return table;
}

bool isInFonts(QChar character)
{
    return (character >= u' ' && character <= u'~') || (character >= u'А' && character <= u'я') ||
           QStringView(u"ЁёЄєІіЇїЎўҐґЂђЈјЉљЊњЋћЏџӘәҒғҚқҢңӨөҰұҮүҺһ«»„“”‘’–—…№§°€£©").contains(character);
}

QString spelt(char32_t code)
{
    static const Spellings commands = spellings(
        R"(\\textbackslash{} {\{ }\} $\$ &\& #\# %\% _\_ ^\textasciicircum{} ~\textasciitilde{} <\textless{} )"
        R"(>\textgreater{} |\textbar{} "\textquotedbl{} `\textasciigrave{} [{[} ]{]} ß\ss{} ø\o{} æ\ae{} )"
        "\u00a0~ \u202f\\, \u2009\\,");
    static const Spellings accents =
        spellings("\u0300` \u0301' \u0302^ \u0303~ \u0306u \u0308\" \u030ar \u030cv \u0327c");
    const QString unknown =
        "{[}U+" + QString::number(static_cast<uint>(code), 16).toUpper().rightJustified(4, u'0') + "{]}";
    if (QChar::requiresSurrogates(code))
        return unknown;
    const QChar character(static_cast<char16_t>(code));
    if (commands.contains(character))
        return commands[character];
    if (isInFonts(character))
        return character;
    if (character.isSpace())
        return " ";
    if (const QString command = mathCommand(character); !command.isNull())
        return "\\ensuremath{" + command + u'}';
    // Programs draw tables with these.
    if (character >= u'─' && character <= u'╬')
        return QStringView(u"─━═").contains(character)   ? "{-}\\kern0pt{}"
               : QStringView(u"│┃║").contains(character) ? commands[u'|']
                                                         : "+";
    const QString parts = character.decomposition();
    if (character.decompositionTag() == QChar::Super)
        return "\\textsuperscript{" + latexWords(parts) + u'}';
    if (character.decompositionTag() == QChar::Sub)
        return "\\textsubscript{" + latexWords(parts) + u'}';
    if (parts.size() == 2 && parts[0].isLetter() && isInFonts(parts[0]) && accents.contains(parts[1]))
        return u'\\' + accents[parts[1]] + u'{' + parts[0] + u'}';
    return unknown;
}

} // namespace

QString mathCommand(QChar character)
{
    static const Spellings commands = spellings(
        R"(−- ±\pm ·\cdot ×\times ÷\div →\to ←\leftarrow ⇒\Rightarrow ⇔\Leftrightarrow ∈\in √\surd ≈\approx ≠\ne )"
        R"(≤\le ≥\ge ∞\infty ∑\sum …\ldots ⋮\vdots ⋯\cdots ′\prime *\ast {\lbrace }\rbrace |\vert \\backslash )"
        R"(α\alpha β\beta γ\gamma δ\delta ε\varepsilon ζ\zeta η\eta θ\theta ι\iota κ\kappa λ\lambda μ\mu ν\nu ξ\xi )"
        R"(π\pi ρ\rho σ\sigma τ\tau υ\upsilon φ\varphi χ\chi ψ\psi ω\omega Γ\Gamma Δ\Delta Θ\Theta Λ\Lambda Ξ\Xi )"
        R"(Π\Pi Σ\Sigma Φ\Phi Ψ\Psi Ω\Omega ∏\prod ∫\int ∀\forall ∃\exists ∂\partial ∇\nabla ∅\emptyset ∪\cup ∩\cap )"
        R"(⊂\subset ⊆\subseteq ⊃\supset ⊇\supseteq ∉\notin ≡\equiv ∼\sim ‖\Vert ⟨\langle ⟩\rangle ∧\wedge ∨\vee ¬\neg )"
        R"(≻\succ ≺\prec ⪰\succeq ⪯\preceq ↔\leftrightarrow ⇐\Leftarrow ↦\mapsto ∘\circ ⋱\ddots ∓\mp ≪\ll ≫\gg ℓ\ell )"
        R"(⌊\lfloor ⌋\rfloor ⌈\lceil ⌉\rceil ℝ\mathbf{R} ℕ\mathbf{N} ℤ\mathbf{Z} ℚ\mathbf{Q})");
    return commands.value(character);
}

QString latexWords(const QString& words)
{
    // Words too long for a narrow column may break anywhere after their first letters.
    static const QRegularExpression longWord(R"(\S{25})");
    const qsizetype longestWord = words.contains(longWord) ? 8 : words.size();
    QString tex;
    int wordLength = 0;
    char32_t previous = 0;
    for (const char32_t code : words.normalized(QString::NormalizationForm_C).toUcs4()) {
        wordLength = code == u' ' ? 0 : wordLength + 1;
        if (wordLength > longestWord)
            tex += "\\allowbreak{}";
        // The fonts would join -- into a dash, and two commas or apostrophes into a quotation mark.
        if (code == previous && (code == u'-' || code == u',' || code == u'\''))
            tex += "\\kern0pt{}";
        tex += spelt(code);
        previous = code;
    }
    return tex;
}

QString texNumber(double number)
{
    return QString::number(number, 'f', 2);
}

} // namespace maximin
