#include "core/export/tex/Preamble.h"

#include "core/export/tex/LatexTable.h"
#include "core/export/tex/TexCharacters.h"

#include <QTextStream>

namespace maximin {

namespace {

constexpr const char* fonts = R"(\usepackage{iftex}
\ifPDFTeX\usepackage{cmap}\fi
\usepackage{lmodern}
\DeclareFontFamily{OMX}{lmex}{}
\DeclareFontShape{OMX}{lmex}{m}{n}{<->lmex10}{}
\ifPDFTeX
  % Cyrillic letters are scaled from the 10-point outlines, which every installation has.
  \input{t2aenc.def}
  \DeclareFontFamily{T2A}{lmr}{}
  \DeclareFontShape{T2A}{lmr}{m}{n}{<->larm1000}{}
  \DeclareFontShape{T2A}{lmr}{m}{it}{<->lati1000}{}
  \DeclareFontShape{T2A}{lmr}{bx}{n}{<->labx1000}{}
  \DeclareFontShape{T2A}{lmr}{b}{n}{<->labx1000}{}
  \DeclareFontShape{T2A}{lmr}{bx}{it}{<->labi1000}{}
  \DeclareFontShape{T2A}{lmr}{b}{it}{<->labi1000}{}
  \DeclareFontFamily{T2A}{lmtt}{\hyphenchar\font=-1}
  \DeclareFontShape{T2A}{lmtt}{m}{n}{<->latt1000}{}
  \usepackage[T2A]{fontenc}
  \usepackage[utf8]{inputenc}
\else
  % The usual font of XeLaTeX and LuaLaTeX has no Cyrillic, so the first of these that is installed takes its place.
  \usepackage[no-math]{fontspec}
  \IfFontExistsTF{Times New Roman}{\setmainfont{Times New Roman}}{%
  \IfFontExistsTF{Liberation Serif}{\setmainfont{Liberation Serif}}{%
  \IfFontExistsTF{cmunrm.otf}{\setmainfont{cmunrm.otf}[BoldFont=cmunbx.otf,ItalicFont=cmunti.otf]}{%
  \setmainfont{DejaVu Serif}}}}
  \IfFontExistsTF{Courier New}{\setmonofont{Courier New}}{%
  \IfFontExistsTF{Liberation Mono}{\setmonofont{Liberation Mono}}{}}
\fi
)";

constexpr const char* tablePackages = "\\usepackage{amsmath,array,booktabs,longtable,colortbl,graphicx}\n";

constexpr const char* headings = R"(\newcommand{\headingstyle}{\rightskip=0pt plus 1fil\bfseries\boldmath}
\renewcommand{\section}{\@startsection{section}{1}{\parindent}{2.5ex plus 1ex}{1ex}{\headingstyle}}
\renewcommand{\subsection}{\@startsection{subsection}{2}{\parindent}{1.5ex plus 1ex}{0.5ex}{\headingstyle}}
\renewcommand{\subsubsection}{\@startsection{subsubsection}{3}{\parindent}{1.5ex plus 1ex}{0.5ex}{\headingstyle}}
\newcommand{\structural}{\@startsection{section}{1}{0pt}{2.5ex plus 1ex}{1ex}{\centering\bfseries\boldmath}*}
% Starts a new page unless this one has room for so many lines.
\newcommand{\needlines}[1]{\par\penalty0\ifdim\dimexpr\pagegoal-\pagetotal\relax<#1\baselineskip\newpage\fi}
)";

constexpr const char* numbering = R"(\renewcommand{\@seccntformat}[1]{\csname the#1\endcsname\ }
% A reference, with the number to show until LaTeX has learnt it.
\DeclareRobustCommand{\numberof}[2]{\@ifundefined{r@#1}{#2}{\ref{#1}}}
\newcommand{\numbered}[2]{\noindent\refstepcounter{equation}\label{#1}\hspace*{2.2em}%
  \parbox[b]{\dimexpr\linewidth-4.4em}{\centering\lineskiplimit=6pt\lineskip=6pt #2}\makebox[2.2em][r]{(\theequation)}}
)";

constexpr const char* contents = R"(% The contents need a second run, and a third if they exceed a page.
\renewcommand{\tableofcontents}{\@starttoc{toc}}
\renewcommand{\numberline}[1]{#1\ }
\renewcommand{\@dotsep}{1}
\renewcommand{\@tocrmarg}{2.5em plus 1fil}
\renewcommand{\l@section}{\@dottedtocline{1}{0em}{0em}}
\renewcommand{\l@subsection}{\@dottedtocline{2}{1em}{0em}}
\renewcommand{\l@subsubsection}{\@dottedtocline{3}{2em}{0em}}
)";

} // namespace

void writePreamble(const Report& report, QTextStream& out)
{
    const Paper paper = Paper::of(report);
    const bool isIndented = paper.indent > 0;
    out << "\\documentclass[a4paper," << qRound(paper.typeSize) << "pt]{extarticle}\n"
        << fonts << "\\usepackage[" << (report.voice.language() == Language::Russian ? "russian" : "english")
        << "]{babel}\n"
        << "\\usepackage[left=" << paper.left << "mm,right=" << paper.right << "mm,top=" << paper.top
        << "mm,bottom=" << paper.bottom << "mm,footskip=10mm]{geometry}\n"
        << tablePackages << "\\usepackage{tikz}\n"
        << latexTableMacros()
        // A word processor's single spacing is 1.15 of the type, and LaTeX's is 1.2.
        << "\\linespread{" << texNumber(paper.lineSpacing * 1.15 / 1.2) << "}\n"
        << "\\setlength{\\parindent}{" << paper.indent << "mm}\n\\setlength{\\parskip}{" << (isIndented ? 0 : 6)
        << "pt}\n\\makeatletter\n"
        << headings << (report.isFormal ? numbering : "") << (report.hasContents ? contents : "") << R"(\makeatother
\pagestyle{plain}
\sloppy
\raggedbottom
\clubpenalty=10000
\widowpenalty=10000
\relpenalty=5000
\binoppenalty=6000
% However deep a formula reaches, the next line keeps its distance.
\newcommand{\belowformula}{\prevdepth=4pt\medskip}

)";
}

void writeFragmentPreamble(QTextStream& out)
{
    out << "% " << tablePackages << "% \\usepackage[T2A]{fontenc}\n" << latexTableMacros();
}

} // namespace maximin
