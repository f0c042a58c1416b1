#include "core/explain/messages/Messages.h"

#include "core/documents/ContentLine.h"
#include "core/documents/sheet/Hidden.h"
#include "core/math/Limits.h"
#include "core/math/methods/LinearProgram.h"
#include "core/project/file/ProjectFile.h"

namespace maximin {

namespace {

/// A cell may be of any length and span lines; a message may not.
QString excerpt(const QString& text)
{
    constexpr int longest = 30;
    return text.size() > longest ? text.left(longest).simplified() + u'…' : text.simplified();
}

/// B2, AA10
QString cellName(const Place& place)
{
    constexpr int letters = 26;
    QString name = QString::number(place.hidden ? place.hidden->rows.numberOf(place.line) : place.line);
    const int column = place.hidden ? place.hidden->columns.numberOf(place.column) : place.column;
    for (int rest = column; rest > 0; rest = (rest - 1) / letters)
        name.prepend(QChar(u'A' + (rest - 1) % letters));
    return name;
}

Text causeOf(const Voice& voice, const ReadError& error)
{
    using enum ReadCause;
    const QString text = excerpt(error.text);
    const QString found = QString::number(error.found);
    const QString expected = QString::number(error.expected);
    switch (error.cause) {
    case NoSuchFile:
        return voice.say("There is no such file. Check its name and folder.");
    case IsFolder:
        return voice.say("This is a folder. Name a file inside it.");
    case Unreadable:
        return voice.say("The file cannot be read. Check that you are allowed to open it.");
    case TooLarge:
        return voice.say("The file is larger than the limit of %1 MiB.", QString::number(limits::fileBytes >> 20));
    case NotText:
    case UnknownForm:
        return voice.say("Maximin does not read this kind of file. Save the matrix as plain text or CSV.");
    case NoNumbers:
        return voice.say("No payoffs were found. Write each row of the matrix on a line of its own.");
    case EmptyCell:
        return voice.say("The cell is empty. Enter a payoff, or 0 if there is none.");
    case NotANumber:
        return voice.say("“%1” is not a number. Write a payoff like −3, 0.5 or 7/12.", text);
    case ZeroDenominator:
        return voice.say("“%1” has a zero denominator. Correct the fraction.", text);
    case Date:
        return voice.say("“%1” is a date: a spreadsheet may have changed a fraction into it. Format the cells as text "
                         "and type the fraction again.",
                         text);
    case TooManyDigits:
        return voice.say("“%1” is too long: a number may have %2 digits, and its exponent counts.", text,
                         QString::number(limits::digits));
    case DoubtfulMark:
        return voice.say("The mark in “%1” may group thousands or start the decimals. Remove it, or add a zero at the "
                         "end of the decimals.",
                         text);
    case SplitNumber:
        return voice.say("“%1” looks like the end of the number before it. Remove the space, or separate the cells "
                         "with tabs or semicolons.",
                         text);
    case RepeatedName:
        return voice.say("Two rows start with “%1”, so it is unclear where their names end. Separate the cells with "
                         "tabs or semicolons.",
                         text);
    case RaggedRow:
        return voice.say("This row’s length is %1, but the matrix needs %2. Give every row the same number of payoffs.",
                         found, expected);
    case HeaderMismatch:
        return voice.say("The number of names in the header is %1, but the number of columns is %2. Give each column "
                         "one name.",
                         found, expected);
    case WordsBetweenRows:
        return voice.say("Words stand between rows of numbers. Keep one matrix, and start each comment with #.");
    case NoSizeLine:
        return voice.say("There is no size line. Start with a line that holds the numbers of rows and columns.");
    case SizeMismatch:
        return voice.say("This line gives the size %1, so the number of payoffs should be %2, but it is %3. Correct "
                         "the size or the rows.",
                         text, expected, found);
    case TooManyStrategies:
        return voice.say("The game is too large: each player may have at most %1 strategies.",
                         QString::number(limits::strategies));
    case BrokenWorkbook:
        return voice.say("The workbook is damaged, or the file is another kind of archive. Save the matrix again as "
                         "XLSX, ODS or CSV.");
    case FormulaWithoutResult:
        return voice.say("The formula has no saved result. Open the file in a spreadsheet, recalculate and save it.");
    case SheetTooLarge:
        return voice.say("The unpacked sheet is larger than the limit of %1 MiB. Copy the matrix to a new workbook.",
                         QString::number(limits::fileBytes >> 20));
    case OldWorkbook:
        return voice.say(
            "This is an old binary Office file, or it has a password. Save it as DOCX or XLSX without a password.");
    case OldDocument:
        return voice.say(
            "Maximin does not read DOC or RTF. Open the document in Word or LibreOffice, and save it as DOCX.");
    case BrokenNotebook:
        return voice.say("The Jupyter notebook is damaged or incomplete. Open it in Jupyter, and save it again.");
    case UnknownSign:
        return voice.say(
            "In “%1”, □ stands for struck-out text or for a sign that cannot be read. Type the payoff again.", text);
    case PictureInCell:
        return voice.say("The cell holds a picture or an old equation object, which cannot be read. Type the payoff.");
    case BrokenDocument:
        return voice.say(
            "The document is damaged or incomplete. Open it in the program that made it, and save it again.");
    case Password:
        return voice.say("The file has a password. Save a copy without one.");
    case Scan:
        return voice.say(
            "This PDF holds no text: it is a scan or a picture. Use the document that it was made from, or type the numbers.");
    case NoPdfReader:
        return voice.say(
            "This build of Maximin does not read PDF. Use the document that it was made from, or copy its text.");
    case OnlyPictures:
        return voice.say(
            "The matrix seems to be a picture or an old equation object, and Maximin reads neither. Type it as a table or a new equation.");
    case TooDeep:
        return voice.say("The parts of the document are nested too deeply. Copy what is needed to a new one.");
    case TooLong:
        return voice.say(
            "The document is too long: the limit is %1 MiB once unpacked, and %2 lines. Copy what is needed to a new one.",
            QString::number(limits::fileBytes >> 20), voice.count(mostContentLines));
    case TooManyGames:
        return voice.say("The file holds more than %1 games. Split it into several files.",
                         voice.count(Project::mostTasks));
    case BrokenArchive:
        return voice.say("The archive is damaged, or is not a ZIP. Unpack it, and use the folder.");
    case TooManyFiles:
        return voice.say("There are more than %1 files in it.", voice.count(error.expected));
    case NoFiles:
        return voice.say("There are no files in it.");
    case Unclosed:
        return voice.say("What starts with “%1” is never closed. Check that the whole matrix was copied.", text);
    case Unexpected:
        return voice.say("“%1” is out of place here. Remove it, or write each row of the matrix on a line of its own.",
                         text);
    case Elided:
        return voice.say("Dots stand in place of some payoffs. Write the matrix in full; in NumPy, use savetxt.");
    case SecondMatrix:
        return voice.say("A second matrix starts here. Keep only one.");
    case MergedCell:
        return voice.say("“%1” is in a merged cell. Give each payoff a cell of its own.", text);
    case NotTwoPlayers:
        return voice.say("The number of players is %1. A matrix game has two.", found);
    case NotConstantSum:
        return voice.say("In row %1, column %2 the sum of the two payoffs is %3, which differs from that in the first "
                         "cell. A matrix game needs the same sum in every cell.",
                         found, expected, text);
    case LonePayoff:
        return voice.say(
            "In row %1, column %2 there is one payoff, while the other cells have two. Write a pair, such as (3; 1).",
            found, expected);
    case BrokenProject:
        return voice.say("The project file is damaged: it is not valid JSON. Open another copy of it.");
    case BadProjectField:
        return voice.say("The project’s field “%1” is missing or has a wrong value. Correct it in a text editor.",
                         text);
    case FieldPastLimit:
        return voice.say("The project’s field “%1” is past its limit of %2. Correct it in a text editor.", text,
                         voice.count(error.expected));
    case ProgramTooLarge:
        return voice.say(
            "The project’s linear program is too large: it may have at most %1 variables and %1 constraints.",
            voice.count(LinearProgram::mostEditable));
    case NewerFormat:
        return voice.say("The project has format %1, and this version reads formats up to %2. Open it in a newer "
                         "Maximin.",
                         found, QString::number(projectFormat));
    }
    Q_UNREACHABLE();
}

Text noticeOf(const Voice& voice, const ReadNotice& notice)
{
    using enum ReadNotice::Kind;
    const QString line = QString::number(notice.line);
    switch (notice.kind) {
    case SizeLineAssumed:
        return voice.say("Line %1 was read as the size of the game. It could also be the first row.", line);
    case RowsRegrouped:
        return voice.say("The numbers were regrouped into rows of the size that line %1 gives.", line);
    case MarginsDropped:
        return voice.say("The table’s margins, with their minima, maxima or totals, were left out.");
    case NumbersAsNames:
        return voice.say("The numbers in line %1 were read as the names of the columns.", line);
    case CommasAsSeparators:
        return voice.say("The commas were read as separators of two columns. If they are decimal commas, end each "
                         "line with a semicolon.");
    case LineSkipped:
        if (!notice.text.isEmpty())
            return voice.say("The probabilities in line %1 were left out. None may be negative, and their sum must be "
                             "1; it is %2.",
                             line, notice.text);
        return voice.say("Line %1 was skipped as a title or a note.", line);
    case MarginsPossible:
        return voice.say(
            "The last column or row holds the minima or maxima of the others, and was kept as a strategy. It could also be a margin.");
    case PairsRead:
        return voice.say(
            "The payoffs of the two players have the same sum in every cell, so those of the first make the game.");
    case BimatrixRead:
        return voice.say("The two payoffs of a cell do not always have the same sum, so this is a bimatrix game.");
    case PairsPossible:
        return voice.say(
            "Numbers such as 7,3 were read as decimals. If they are the payoffs of two players, write them as (7; 3).");
    case Windows1251:
        return voice.say(
            "The text is not Unicode, and was read as Windows-1251. If its words look wrong, save it as UTF-8.");
    case NoGameUnder:
        return voice.say("No matrix was found under “%1”.", excerpt(notice.text));
    case PartSkipped:
        return voice.say("A table was left out. %1", describeWithPlace(voice, notice.fault.value_or(ReadError())));
    case PassedOver:
        return voice.say("Blocks of numbers that were not taken for games: %1.", voice.count(notice.count));
    case ProbabilitiesRead:
        if (!notice.text.isEmpty())
            return voice.say("Line %1 was read as the rounded probabilities of the states, and divided by its sum, %2.",
                             line, notice.text);
        return voice.say("Line %1 was read as the probabilities of the states, so this is a game against nature.",
                         line);
    }
    Q_UNREACHABLE();
}

Text causeOf(const Voice& voice, const WriteError& error)
{
    using enum WriteCause;
    switch (error.cause) {
    case NoSuchFolder:
        return voice.say("The folder does not exist. Create it or choose another.");
    case IsFolder:
        return voice.say("This is a folder. Name a file inside it.");
    case NotAllowed:
        return voice.say("The file cannot be written here. Choose another name or folder.");
    case InUse:
        return voice.say("The file seems to be open in another program. Close it there, or choose another name.");
    case Interrupted:
        return voice.say("Writing failed, and any earlier file is unchanged. Check the free space on the disk.");
    case TooLarge:
        return voice.say(
            "The project would take more than 64 MiB, and could not be opened again. Split its tasks between projects.");
    }
    Q_UNREACHABLE();
}

} // namespace

QString describePlace(const Voice& voice, const Place& place)
{
    const QString line = QString::number(place.line);
    if (place.isSheetCell && place.line > 0) {
        return (place.sheet.isEmpty() ? voice.say("Cell %1", cellName(place))
                                      : voice.say("Sheet “%1”, cell %2", excerpt(place.sheet), cellName(place)))
            .plain();
    }
    if (place.notebookCell > 0) {
        const QString cell = QString::number(place.notebookCell);
        return (place.table > 0 ? voice.say("Notebook cell %1, table row %2", cell, line)
                                : voice.say("Notebook cell %1, line %2", cell, line))
            .plain();
    }
    if (place.table > 0) {
        const QString table = QString::number(place.table);
        return (place.line == 0 ? voice.say("Table %1", table)
                                : voice.say("Table %1, row %2, cell %3", table, line, QString::number(place.column)))
            .plain();
    }
    if (place.page > 0) {
        const QString page = QString::number(place.page);
        return (place.line == 0 ? voice.say("Page %1", page) : voice.say("Page %1, line %2", page, line)).plain();
    }
    return {};
}

QString describe(const Voice& voice, const ReadError& error)
{
    const QString cause = causeOf(voice, error).plain();
    const QString place = describePlace(voice, error.place);
    return place.isEmpty() ? cause : place + ": " + cause;
}

QString describeWithPlace(const Voice& voice, const ReadError& error)
{
    const Place& place = error.place;
    const QString cause = describe(voice, error);
    if (place.line == 0 || !describePlace(voice, place).isEmpty())
        return cause;
    return voice.say("Line %1, column %2: %3", QString::number(place.line), QString::number(place.column), cause)
        .plain();
}

QString describe(const Voice& voice, const ReadNotice& notice)
{
    return noticeOf(voice, notice).plain();
}

QString describePassedOver(const Voice& voice, const Candidate& candidate)
{
    using enum Candidate::Kind;
    if (candidate.kind == Iterations)
        return voice.say("It is an iteration table.").plain();
    if (candidate.kind == Derived)
        return voice.say("It repeats an earlier game, or belongs to its solution.").plain();
    if (candidate.kind == Picture)
        return voice.say("The matrix seems to be a picture, and pictures are not read.").plain();
    return candidate.fault ? describe(voice, *candidate.fault)
                           : voice.say("Nothing shows that these numbers are payoffs.").plain();
}

QString describe(const Voice& voice, const WriteError& error)
{
    return causeOf(voice, error).plain();
}

QString describeTooManyTasks(const Voice& voice)
{
    return voice.say("A project holds at most %1 tasks.", voice.count(Project::mostTasks)).plain();
}

} // namespace maximin
