#include "core/handouts/MoodleWorksheet.h"

#include "core/documents/NumberReader.h"
#include "core/documents/text/CsvWriter.h"
#include "core/documents/text/Decoding.h"
#include "core/grading/marking/Names.h"
#include "core/project/Assignment.h"
#include <QRegularExpression>
#include <algorithm>

namespace maximin {

namespace {

/// Empty if a quote is left open.
std::vector<QStringList> worksheetRows(const QString& text, QChar separator)
{
    std::vector<QStringList> rows{{QString()}};
    bool isQuoted = false;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar sign = text[at];
        if (sign == u'"' && isQuoted && text.mid(at + 1, 1) == u'"')
            rows.back().back() += text[++at];
        else if (sign == u'"' && (isQuoted || rows.back().back().isEmpty()))
            isQuoted = !isQuoted;
        else if (sign == separator && !isQuoted)
            rows.back().emplace_back();
        else if (sign == u'\n' && !isQuoted)
            rows.push_back({QString()});
        else if (sign != u'\r' || isQuoted)
            rows.back().back() += sign;
    }
    std::erase(rows, QStringList{QString()});
    return isQuoted ? std::vector<QStringList>() : rows;
}

/// Moodle stores the cell as HTML, and a spreadsheet must not take it for a formula.
QString feedbackCell(const QString& comment)
{
    QString html = comment.toHtmlEscaped().replace(u'\n', "<br>");
    if (!html.isEmpty() && QStringView(u"=+-@").contains(html.front()))
        html.replace(0, 1, QString("&#%1;").arg(int{html.front().unicode()}));
    return html;
}

struct Participant {
    QString number;
    QString name;
    std::vector<int> works; ///< Those that its name fits best
};

std::optional<int> participantOf(const WorksheetMark& work, int place, const std::vector<Participant>& participants)
{
    static const QRegularExpression folder(R"(_(\d+)_assignsubmission_)");
    QStringList numbers;
    for (const QString& file : work.files)
        numbers << folder.match(file).captured(1);
    numbers.removeAll(QString());
    std::vector<int> byNumber;
    std::vector<int> byName;
    bool isInSheet = numbers.isEmpty();
    for (int k = 0; k < std::ssize(participants); ++k) {
        const auto& [number, name, works] = participants[k];
        isInSheet |= numbers.contains(number);
        // One student may have sent in another's work.
        if (numbers.contains(number) && (works.empty() || !Roster({work.student}).namedBy(name).undeclined.empty()))
            byNumber.push_back(k);
        if (works == std::vector{place})
            byName.push_back(k);
    }
    const std::vector<int>& found = byNumber.empty() ? byName : byNumber;
    return isInSheet && found.size() == 1 ? std::optional(found.front()) : std::nullopt;
}

} // namespace

Expected<FilledWorksheet, Text> fillWorksheet(const Voice& voice, QByteArrayView csv,
                                              const std::vector<WorksheetMark>& marks)
{
    const QString text = decodeText(csv).value_or(DecodedText()).text;
    const QChar separator = text.section(u'\n', 0, 0).contains(u';') ? u';' : u',';
    std::vector<QStringList> rows = worksheetRows(text, separator);
    const QStringList header = rows.empty() ? QStringList() : rows.front();
    const auto column = [&](const char* names) { return header.indexOf(QRegularExpression(QString("(?i)") + names)); };
    const qsizetype id = column("Identifier|Идентификатор");
    const qsizetype name = column("Full name|Полное имя");
    const qsizetype grade = column("Grade|Оценка");
    const qsizetype maximum = column("Maximum grade|Максимальная оценка");
    const qsizetype feedback = column("Feedback comments|Отзыв в виде комментария");
    if (id < 0 || grade < 0)
        return failure(
            voice.say("This is not Moodle’s grading worksheet: a CSV file with the columns “Identifier” and “Grade”."));
    QStringList students;
    for (const WorksheetMark& work : marks)
        students << work.student;
    const Roster roster(students);
    static const QRegularExpression digits(R"(\d+)");
    std::vector<Participant> participants;
    Vector maxima;
    for (int k = 1; k < std::ssize(rows); ++k) {
        if (rows[k].size() != header.size())
            return failure(
                voice.say("Row %1 of the worksheet has more or fewer cells than its heading.", voice.count(k + 1)));
        maxima.push_back(readNumber(rows[k].value(maximum)).value_or(Payoff()).value);
        if (maxima.back().sign() <= 0)
            return failure(
                voice.say("Row %1 of the worksheet has no maximum grade. In Moodle, grade the assignment in points.",
                          voice.count(k + 1)));
        participants.push_back({digits.match(rows[k][id]).captured(), rows[k].value(name),
                                roster.namedBy(rows[k].value(name)).undeclined});
    }

    std::vector<std::optional<int>> places(marks.size());
    for (int k = 0; k < std::ssize(marks); ++k)
        places[k] = marks[k].mark.isEmpty() ? std::nullopt : participantOf(marks[k], k, participants);
    FilledWorksheet filled{"\xEF\xBB\xBF", {}};
    for (int k = 0; k < std::ssize(marks); ++k) {
        const auto mark = readNumber(marks[k].mark);
        if (places[k] && std::ranges::count(places, places[k]) == 1 && mark && mark->value.sign() >= 0 &&
            mark->value <= Assignment::fullMark) {
            QStringList& row = rows[*places[k] + 1];
            // Moodle reads a point in every language.
            row[grade] =
                QString::fromStdString((mark->value * maxima[*places[k]] / Assignment::fullMark).toDecimalString(2));
            if (feedback >= 0 && !marks[k].comment.isEmpty())
                row[feedback] = feedbackCell(marks[k].comment);
        } else if (!marks[k].mark.isEmpty()) {
            filled.unmatched << marks[k].student;
        }
    }
    for (QStringList& row : rows) {
        for (QString& cell : row)
            cell = quotedField(cell, u",");
        filled.csv += row.join(u',').toUtf8() + "\r\n";
    }
    return filled;
}

} // namespace maximin
