#include "core/explain/marking/Slips.h"

#include "core/documents/NumberReader.h"
#include "core/explain/worksheets/Replay.h"

#include <algorithm>

namespace maximin {

namespace {

bool hasSlipped(const WorksheetStep& step)
{
    return !step.mistakes.empty() || step.status == WorksheetStep::Status::Mended;
}

} // namespace

const WorksheetStep* firstSlipIn(const Worksheet& sheet)
{
    const auto found = std::ranges::find_if(sheet.steps, hasSlipped);
    return found == sheet.steps.end() ? nullptr : &*found;
}

std::vector<std::size_t> wrongBlanks(const WorksheetStep& step)
{
    std::vector<std::size_t> wrong;
    for (qsizetype k = 0; step.options.empty() && k < step.last.typed.size(); ++k) {
        const QString& typed = step.last.typed[k];
        const Entered entered{{readEnteredNumber(typed)->value}, {hasNumberForm(typed) ? placesWritten(typed) : 0}};
        if (const auto key = readEnteredNumber(step.key.typed[k]); !key || !entered.standsFor(0, key->value))
            wrong.push_back(k);
    }
    return wrong;
}

Text describeSlip(const Voice& voice, const WorksheetStep& step)
{
    constexpr int longestQuoted = 120;
    const auto quoted = [&](const Entry& answer) {
        const QString whole = typedForm(step, answer).join("; ");
        return whole.size() > longestQuoted ? QString(whole.left(longestQuoted) + u'…') : whole;
    };
    // The key of the marking desk stands beside this, and must read the same.
    Entry key = step.key;
    for (QString& typed : key.typed) {
        if (const auto number = readEnteredNumber(typed); number && !step.result.isEmpty() && step.options.empty())
            typed = Text(voice.exact(number->value)).plain();
    }
    return Text::joined({voice.say("The first slip: %1", step.prompt),
                         step.status == WorksheetStep::Status::Wrong
                             ? voice.say("Entered “%1” in place of “%2”.", quoted(step.last), quoted(key))
                             : Text(),
                         step.mistakes.empty() ? voice.say("The answer was shown.") : step.mistakes.front().words()});
}

SheetInView showSlips(const Voice& voice, Worksheet sheet)
{
    sheet.showDraft();
    const WorksheetStep* first = firstSlipIn(sheet);
    for (const WorksheetStep& step : sheet.steps) {
        if (!hasSlipped(step))
            continue;
        const std::vector<std::size_t> wrong = wrongBlanks(step);
        for (std::size_t k = 0; k < step.blanks.size(); ++k) {
            if (!wrong.empty() && std::ranges::count(wrong, k) == 0)
                continue;
            TableCell& cell = sheet.boards[step.blanks[k].spot.board].at(step.blanks[k].spot.cell);
            cell.tone = Tone::Mistake;
            cell.marks |= &step == first ? Mark::Pivot : Mark::Chosen;
        }
    }
    SheetInView view;
    for (int k = 0; k < std::ssize(sheet.boards); ++k) {
        if (first && first->blanks.front().spot.board == k) {
            view.firstSlip = view.blocks.size();
            view.blocks.emplace_back(Paragraph{describeSlip(voice, *first).toned(Tone::Mistake)});
        }
        view.blocks.emplace_back(sheet.boards[k].table());
        if (const std::optional<Figure>& figure = sheet.boards[k].figure)
            view.blocks.emplace_back(*figure);
    }
    return view;
}

std::vector<ClassMistake> classMistakes(const std::vector<MarkedWork>& works)
{
    std::vector<ClassMistake> all;
    for (const MarkedWork& work : works) {
        // A file that is nobody's may be a second copy.
        if (!work.variant)
            continue;
        QStringList kinds;
        for (const MarkedTask& task : work.tasks) {
            for (const MarkedSheet& sheet : task.sheets)
                kinds += sheet.mistakes;
        }
        kinds.removeDuplicates();
        for (const QString& kind : kinds) {
            const auto known = std::ranges::find(all, kind, &ClassMistake::kind);
            (known == all.end() ? all.emplace_back(ClassMistake{kind}) : *known).students << work.student;
        }
    }
    std::ranges::stable_sort(all, std::greater(), [](const ClassMistake& each) { return each.students.size(); });
    return all;
}

Blocks describeClassMistakes(const Voice& voice, const std::vector<MarkedWork>& works)
{
    Blocks blocks;
    for (const auto& [kind, students] : classMistakes(works)) {
        if (blocks.empty())
            blocks.emplace_back(Heading{voice.say("What the class got wrong"), Heading::deepestLevel});
        blocks.emplace_back(Paragraph{Text::joined({voice.sayCounted("%n student(s):", nullptr, students.size()).bold(),
                                                    kind, Text(students.join(", ")).toned(Tone::Muted)})});
    }
    return blocks;
}

Blocks tabulateClassMistakes(const Voice& voice, const std::vector<MarkedWork>& works)
{
    constexpr auto left = TableColumn::Align::Left;
    std::vector<TableRow> rows;
    for (const auto& [kind, students] : classMistakes(works))
        rows.push_back({{kind}, {voice.count(students.size()), Rational(students.size())}, {students.join(", ")}});
    if (rows.empty())
        return {};
    return {Table::of(voice.say("What the class got wrong"),
                      {{voice.say("Mistake"), {}, left}, {voice.say("How many")}, {voice.say("Who"), {}, left}},
                      std::move(rows))};
}

} // namespace maximin
