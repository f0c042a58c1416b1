#include "core/explain/worksheets/Replay.h"

#include "core/documents/NumberReader.h"

namespace maximin {

namespace {

std::optional<Entered> enteredIn(const Entry& answer, std::size_t count)
{
    Entered entered;
    for (const QString& typed : answer.typed) {
        const std::optional<Payoff> number = readEnteredNumber(typed);
        if (!number)
            return std::nullopt;
        entered.values.push_back(number->value);
        entered.spellings.push_back(number->spelling);
        entered.places.push_back(hasNumberForm(typed) ? placesWritten(typed) : 0);
    }
    return entered.values.size() == count ? std::optional(std::move(entered)) : std::nullopt;
}

std::optional<std::vector<int>> pickedIn(const Entry& answer, const Question& question)
{
    std::vector<int> picked;
    for (const QString& typed : answer.typed) {
        const int place = typed.toInt();
        if (place <= (picked.empty() ? 0 : picked.back() + 1) || place > std::ssize(question.options))
            return std::nullopt;
        picked.push_back(place - 1);
    }
    const bool fits = picked.size() == 1 || (picked.empty() ? question.takesNone : question.takesSeveral);
    return fits ? std::optional(std::move(picked)) : std::nullopt;
}

Diagnosis orWrongNumber(const Voice& voice, Diagnosis found, const Text& blank)
{
    if (found.kind.isEmpty())
        found.kind = voice.say("There is a slip in the arithmetic.");
    if (found.detail.isEmpty() && !blank.isEmpty())
        found.detail = voice.say("Check %1.", blank);
    return found;
}

Diagnosis orWrongPick(const Voice& voice, Diagnosis found)
{
    if (found.kind.isEmpty())
        found.kind = voice.say("The choice does not follow the rule.");
    return found;
}

} // namespace

bool Entered::standsFor(std::size_t k, const Rational& exact) const
{
    if (values[k] == exact || places[k] < 2)
        return values[k] == exact;
    const Integer scale = powerOfTen(places[k]);
    const Rational cut((exact.abs() * scale).floor() * exact.sign(), scale);
    return values[k] == cut || values[k] == Rational(exact.roundedToPlaces(places[k]), scale);
}

bool Entered::standsFor(const Vector& exact) const
{
    return exact.size() == values.size() && firstSlip(exact) == exact.size();
}

std::size_t Entered::firstSlip(const Vector& exact) const
{
    std::size_t slip = 0;
    while (slip < exact.size() && standsFor(slip, exact[slip]))
        ++slip;
    return slip;
}

Replay::Replay(const Voice& inVoice, const Task& ofTask, Entries entries)
    : voice(inVoice), task(ofTask), entries_(std::move(entries))
{
}

Replay::Replay(const Voice& inVoice, const Task& ofTask, Spelling ofKeys)
    : voice(inVoice), task(ofTask), ofKeys_(ofKeys)
{
}

int Replay::add(WorkBoard form)
{
    for (TableRow& row : form.rows)
        row.resize(form.columns.size());
    sheet_.forms.push_back(form);
    boards_.push_back(std::move(form));
    return static_cast<int>(boards_.size()) - 1;
}

void Replay::open(const WorksheetStep& step)
{
    isPastEntries_ = true;
    sheet_.boards = boards_;
    for (const Blank& blank : step.blanks)
        sheet_.boards[blank.spot.board].at(blank.spot.cell) = {QString("?"), {}, Mark::Highlighted};
}

bool Replay::take(WorksheetStep& step, const Judge& judge)
{
    using enum WorksheetStep::Status;
    if (ofKeys_)
        entries_.push_back(step.key);
    while (next_ < entries_.size()) {
        const Entry& entry = entries_[next_++];
        step.isHinted |= entry.kind == Entry::Kind::Hint;
        step.isShown |= entry.kind == Entry::Kind::Shown;
        step.draft = entry.kind == Entry::Kind::Draft ? entry.typed : QStringList();
        if (entry.kind != Entry::Kind::Answer)
            continue;
        const std::optional<Diagnosis> diagnosis = judge(entry);
        if (!diagnosis) {
            // Nobody can tell which steps the later entries were meant for.
            sheet_.isDamaged = true;
            next_ = entries_.size();
            break;
        }
        step.last = entry;
        if (!diagnosis->isRightToo)
            step.mistakes.push_back(*diagnosis);
        if (diagnosis->isRightToo || !task.handWork.hasFeedback()) {
            step.status = !diagnosis->isRightToo ? Wrong : step.isShown || !step.mistakes.empty() ? Mended : Right;
            ++sheet_.done;
            return true;
        }
    }
    if (!isPastEntries_)
        open(step);
    return false;
}

Vector Replay::numbers(Question question, const Vector& key, const NumberJudge& judge, Spelling ofKey)
{
    WorksheetStep step{std::move(question)};
    const Spelling spelling = task.problem.usualSpelling();
    for (const Rational& number : key)
        step.key.typed << writeNumber({number, ofKeys_.value_or(ofKey)});
    std::optional<Entered> entered;
    const bool isAnswered = take(step, [&](const Entry& entry) -> std::optional<Diagnosis> {
        entered = enteredIn(entry, key.size());
        if (!entered)
            return std::nullopt;
        const std::size_t slip = entered->firstSlip(key);
        if (slip == key.size())
            return Diagnosis::rightToo();
        const Diagnosis found = judge ? judge(*entered) : Diagnosis();
        return orWrongNumber(voice, found, found.kind.isEmpty() ? step.blanks[slip].name : Text());
    });
    Vector values = key;
    for (std::size_t k = 0; k < key.size(); ++k) {
        // The cell keeps what was typed, for an exact figure there would tell that a rounded one was right.
        const Payoff shown = isAnswered ? Payoff{entered->values[k], entered->spellings[k]} : Payoff{key[k], spelling};
        TableCell& cell = boards_[step.blanks[k].spot.board].at(step.blanks[k].spot.cell);
        cell = amountCell(voice, shown.value, shown.spelling);
        if (isAnswered && !entered->standsFor(k, key[k]))
            values[k] = entered->values[k];
    }
    sheet_.steps.push_back(std::move(step));
    return values;
}

Rational Replay::number(Question question, const Rational& key, const NumberJudge& judge)
{
    return numbers(std::move(question), {key}, judge).front();
}

std::vector<int> Replay::picks(Question question, const std::vector<int>& key, const PickJudge& judge)
{
    WorksheetStep step{std::move(question)};
    for (const int option : key)
        step.key.typed << QString::number(option + 1);
    std::optional<std::vector<int>> own;
    const bool isAnswered = take(step, [&](const Entry& entry) -> std::optional<Diagnosis> {
        own = pickedIn(entry, step);
        if (!own)
            return std::nullopt;
        return *own == key ? Diagnosis::rightToo() : orWrongPick(voice, judge ? judge(*own) : Diagnosis());
    });
    std::vector<int> picked = isAnswered ? *own : key;
    std::vector<Text> names;
    for (const int option : picked)
        names.push_back(step.options[option].name);
    const Spot spot = step.blanks.front().spot;
    boards_[spot.board].at(spot.cell) = {names.empty() ? Text(QString("∅")) : Text::joined(names, "; ")};
    sheet_.steps.push_back(std::move(step));
    return picked;
}

Worksheet Replay::finish() &&
{
    if (isPastEntries_)
        sheet_.conclusion = {};
    else
        sheet_.boards = std::move(boards_);
    sheet_.isDamaged |= next_ < entries_.size();
    return std::move(sheet_);
}

std::vector<Blank> addNamedBlanks(Replay& replay, const Text& caption, const std::vector<Text>& names)
{
    using Align = TableColumn::Align;
    WorkBoard form{caption, {{{}, {}, Align::Left}, {caption, {}, Align::Centre}}};
    for (const Text& name : names)
        form.rows.push_back({{name, {}, Mark::Heading}});
    const int board = replay.add(std::move(form));
    std::vector<Blank> blanks;
    for (const Text& name : names)
        blanks.push_back({{board, {static_cast<int>(blanks.size()), 1}}, name});
    return blanks;
}

std::vector<PickOption> strategyOptions(const Voice& voice, const Game& game, Player player)
{
    std::vector<PickOption> options;
    for (int k = 0; k < game.strategies(player); ++k)
        options.push_back({strategyMark(voice, player, k)});
    return options;
}

} // namespace maximin
