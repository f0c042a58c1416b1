#include "core/grading/marking/Names.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <algorithm>
#include <map>

namespace maximin {

namespace {

using NameWord = Roster::Word;
using NameKind = NameWord::Kind;

QRegularExpression caseless(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption |
                                           QRegularExpression::UseUnicodePropertiesOption);
}

/// What follows a participant's name in Moodle's export.
const QRegularExpression& moodleTail()
{
    static const QRegularExpression tail(R"(_\d+_assignsubmission_.*)");
    return tail;
}

/// Latin letters, less all that the systems of transliteration differ in: Фёдоров, Fedorov and Fyodoroff are one.
QString soundOf(const QString& word)
{
    static const QString letters = "абвгдеёжзийклмнопрстуфхцчшщъыьэюяčšžŝâûëèyjw";
    static const QStringList latin =
        QString("a b v g d e e zh z i i k l m n o p r s t u f h c ch sh sch  i  e iu ia ch sh zh sch ia iu e e i i v")
            .split(u' ');
    static const std::vector<std::pair<QRegularExpression, QString>> rules{
        {caseless("kh|^x(?!e)"), "h"},    {caseless("x"), "ks"},    {caseless("shch|shh"), "sch"},
        {caseless("t[szc]|cz"), "c"},     {caseless("ph"), "f"},    {caseless("ff$"), "v"},
        {caseless("ct"), "kt"},           {caseless("der$"), "dr"}, {caseless("i+[eo]|(?<=[czs]h)o"), "e"},
        {caseless(R"((\D)\1+)"), R"(\1)"}};
    QString sound;
    for (const QChar letter : word.toLower())
        sound += latin.value(letters.indexOf(letter), letter);
    for (const auto& [spelling, plain] : rules)
        sound.replace(spelling, plain);
    return sound;
}

/// Of a name in every case, with some that no grammar has.
QStringList formsOf(const QString& key)
{
    static const std::vector<std::pair<QRegularExpression, QString>> declensions{
        {caseless("(aia|a)$"), "oi ei u uiu i e"},
        {caseless("(?<=[^a])$"), "a ia u iu e om em im"},
        {caseless("o?i$"), "ogo ego omu emu im"},
        {caseless("e(?=[lck]$)|(?<=^l)e(?=v$)"), "a u e om"}};
    QStringList forms{key};
    for (const auto& [dropped, endings] : declensions) {
        for (const QString& ending : key.size() > 1 && key.contains(dropped) ? endings.split(u' ') : QStringList())
            forms << soundOf(QString(key).remove(dropped) + ending);
    }
    return forms;
}

/// Nothing for a word that is no name. One with a capital that is not known may well be.
std::optional<NameKind> kindOfWord(const QString& word, const QString& key)
{
    static const QStringList given =
        soundOf("александр алексей анатолий андрей антон артём артур богдан борис вадим валентин валерий василий "
                "виктор виталий владимир владислав вячеслав георгий глеб григорий даниил данил денис дмитрий евгений "
                "егор иван игорь илья кирилл константин лев леонид максим марк матвей михаил никита николай олег "
                "павел пётр роман руслан семён сергей станислав степан тимофей тимур фёдор юрий ярослав алёна алина "
                "алиса анастасия ангелина анна арина валентина вера вероника виктория галина дарина дарья диана "
                "екатерина елена елизавета зарина ирина карина кристина ксения любовь мадина марина мария надежда "
                "наталья нина ольга полина регина светлана софья татьяна эвелина юлия")
            .split(u' ');
    static const QString stems = soundOf(
        "работ|отчет|задач|домаш|дом |лаб|вариант|теори|игр|матри|метод|решени|ответ|документ|практи|контрол|курс|"
        "расчет|груп|студент|выполн|автор|исправ|итог|новый |новая |копи|верси|скан|фото|таблиц|книг|лист|файл|без |безымян|"
        "мой |моя |готов|послед|часть |номер|проект|пример|браун|робинсон|симплекс|архив|загруз|папка|сдан|черновик|дз |лр |"
        "кр |пз |ти |идз |ргр |вар |home|work|report|task|final|game|theory|solution|answer|untitled|new |copy|file|"
        "doc|scan|img|image|book|assign|group|author|microsoft|word|excel|zip |pdf |hw |my ");
    static const QRegularExpression ordinary = caseless("^(" + stems + R"()|\w{4}(ne|cia|naia|ni|[sc]tvo) $)");
    static const QRegularExpression term = caseless("^(maksimin|velichin|disciplin|prichin|variant)|chesk");
    static const QRegularExpression patronymic = caseless("..(vich(a|u|e|em)?|(vn|ichn)(a|i|e|u|oi))$");
    static const QRegularExpression surname = caseless("..((ov|ev|in)(a|oi)?|[sc]k(i|aia|ogo|oi)|enko|[uh]k|iuk|ian)$");
    const bool isCapital = word.front().isUpper();
    if (given.contains(key))
        return NameKind::Given;
    if (key.contains(term) || ((key + u' ').contains(ordinary) && !(isCapital && key.contains(surname))))
        return std::nullopt;
    if (key.contains(patronymic))
        return NameKind::Patronymic;
    if (key.contains(surname))
        return isCapital ? NameKind::Surname : NameKind::Unknown;
    return isCapital ? std::optional(NameKind::Unknown) : std::nullopt;
}

bool isSpellingOf(const NameWord& word, const NameWord& listed)
{
    if (word.kind != NameKind::Initial && listed.kind != NameKind::Initial)
        return listed.forms.contains(word.key);
    const QChar one = word.text.front().toLower();
    const QChar other = listed.text.front().toLower();
    return one.script() == other.script() ? one == other : soundOf(one).left(1) == soundOf(other).left(1);
}

/// How much of a student's name there is in `name`, besides the surname. Nothing if some word conflicts.
std::optional<int> likenessOf(Roster::Words name, const Roster::Words& student)
{
    int likeness = 0;
    bool hasGivenName = student.size() == 1;
    for (const NameWord& listed : student) {
        const bool isSurname = &listed == &student.front();
        auto word = std::ranges::find_if(
            name, [&](const NameWord& each) { return each.kind != NameKind::Initial && isSpellingOf(each, listed); });
        // Initials come in the order of the names, the given name's first.
        if (const auto initial = std::ranges::find(name, NameKind::Initial, &NameWord::kind);
            word == name.end() && initial != word && !isSurname && (hasGivenName || &listed == &student[1]) &&
            isSpellingOf(*initial, listed))
            word = initial;
        if (word == name.end())
            continue;
        likeness += isSurname ? 0 : 1;
        hasGivenName = hasGivenName || !isSurname;
        name.erase(word);
    }
    // The list may leave out a patronymic.
    const auto fits = [&](const NameWord& rest) {
        return hasGivenName && rest.kind != NameKind::Surname &&
               (student.size() == 1 || rest.kind == NameKind::Unknown ||
                (student.size() == 2 && rest.kind != NameKind::Given));
    };
    return std::ranges::all_of(name, fits) ? std::optional(likeness) : std::nullopt;
}

bool hasKind(const Roster::Words& name, NameKind kind)
{
    return std::ranges::count(name, kind, &NameWord::kind) > 0;
}

bool isFullName(const Roster::Words& name)
{
    return (hasKind(name, NameKind::Surname) || hasKind(name, NameKind::Unknown)) &&
           std::ranges::any_of(name, [](const NameWord& word) { return word.kind > NameKind::Unknown; });
}

/// Composed, and with no apostrophe for a soft sign.
QString plainLetters(QString text)
{
    static const QRegularExpression softSign(R"(['’`ʹʺ])");
    return text.remove(softSign).normalized(QString::NormalizationForm_C);
}

/// ИвановИП_02 gives Иванов, ИП, 02.
QRegularExpressionMatchIterator wordsIn(const QString& text)
{
    static const QRegularExpression word(R"(\p{Lu}{2,}(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{Lu}|\p{Lo}+|\d+|[\n()])");
    return word.globalMatch(text);
}

} // namespace

Roster::Roster(const QStringList& students)
{
    static const QRegularExpression remark(R"(\(.*\))");
    for (QString student : students) {
        Words& words = students_.emplace_back();
        for (const QRegularExpressionMatch& match : wordsIn(plainLetters(student.remove(remark)))) {
            const QString text = match.captured();
            const QString key = soundOf(text);
            // A team is known by its number.
            if (text.front().isDigit() && words.size() == 1)
                words.front().key += QString::number(text.toInt());
            else if (text.front().isLetter())
                words.push_back(
                    {text, key,
                     text.size() == 1 ? NameKind::Initial : kindOfWord(text, key).value_or(NameKind::Unknown)});
        }
        if (words.empty())
            continue;
        // Moodle puts the surname last, and so does an English list.
        for (Word& word : words) {
            if (word.kind == NameKind::Patronymic && (words.size() == 2 || &word == &words.front()))
                word.kind = NameKind::Surname;
        }
        std::ranges::stable_sort(words, {}, &Word::kind);
        if (words.size() == 2 && words[0].kind == NameKind::Unknown && words[1].kind == NameKind::Unknown &&
            words[0].text.front().script() == QChar::Script_Latin && !student.contains(u','))
            std::swap(words[0], words[1]);
        words.front().kind = NameKind::Surname;
        for (Word& word : words) {
            word.forms = formsOf(word.key);
            word.forms.removeDuplicates();
            for (const QString& form : word.kind == NameKind::Initial ? QStringList() : word.forms)
                kinds_[form] = std::min(word.kind == NameKind::Unknown ? NameKind::Given : word.kind,
                                        kinds_.value(form, NameKind::Initial));
        }
        for (const QString& form : words.front().forms)
            bySurname_.insert(form, static_cast<int>(students_.size()) - 1);
    }
}

std::vector<Roster::Words> Roster::namesIn(QString text) const
{
    static const QRegularExpression others = caseless(
        R"((?<!\p{L})(провери[лт]|проверяющ|преп(од|\.)|руководител|принял|доц(ент|\.)|проф(ессор|\.)|им\.|имени|instructor|teacher|professor)\p{L}*(:\s*)?[^\n()]*)");
    // A group's code, a version, a preposition.
    static const QRegularExpression noInitial(R"(^(\d|.\p{L}+[-–]?\d|.\p{Ll} \p{L}{2}))",
                                              QRegularExpression::DotMatchesEverythingOption);
    QList<QRegularExpressionMatch> matches;
    text = u' ' + plainLetters(text).remove(moodleTail()).replace(others, "\n");
    for (const QRegularExpressionMatch& match : wordsIn(text))
        matches << match;
    std::vector<Words> names(1);
    for (qsizetype k = 0; k < matches.size(); ++k) {
        const QString word = matches[k].captured();
        const QString next = matches.value(k + 1).captured();
        QString key = soundOf(word);
        if (const QString team = key + QString::number(next.toInt()); kinds_.contains(team))
            key = team;
        const auto kind = kinds_.contains(key) && word.size() > 1 ? kinds_.value(key) : kindOfWord(word, key);
        const bool isInitials =
            word.size() == 1 || (word.size() == 2 && word.back().isUpper() && kind == NameKind::Unknown);
        if (isInitials && word.front().isLetter() && !text.mid(matches[k].capturedStart() - 1, 6).contains(noInitial)) {
            for (const QChar letter : word)
                names.back().push_back({letter, {}, NameKind::Initial});
        } else if (kind && !isInitials) {
            names.back().push_back({word, key, *kind});
        } else {
            names.emplace_back();
        }
    }
    std::erase_if(names, [](const Words& name) {
        return std::ranges::count(name, NameKind::Initial, &Word::kind) == std::ssize(name);
    });
    return names;
}

Naming Roster::namingOf(const std::vector<Words>& names) const
{
    Naming naming;
    std::map<int, int> fitting;
    QStringList keys;
    for (const Words& name : names) {
        naming.hasPerson = naming.hasPerson || isFullName(name) || hasKind(name, NameKind::Surname);
        for (const Word& word : name) {
            keys << word.key;
            for (const int student : bySurname_.values(word.key)) {
                if (const std::optional<int> likeness = likenessOf(name, students_[student]))
                    fitting[student] = std::max(fitting[student], *likeness);
                else
                    naming.ruledOut.insert(student);
            }
        }
    }
    for (const auto& [student, likeness] : fitting) {
        naming.students.push_back(student);
        naming.ruledOut.erase(student);
        if (keys.contains(students_[student].front().key))
            naming.undeclined.push_back(student);
        naming.isFull = naming.isFull || likeness > 0;
    }
    return naming;
}

Naming Roster::namedBy(const QString& name) const
{
    const std::vector<Words> names = namesIn(name);
    Naming naming = namingOf(names);
    if (isMoodleName(name)) {
        naming.students = naming.undeclined;
        naming.hasPerson = true;
    }
    if (std::ranges::count_if(names, [](const Words& each) { return hasKind(each, NameKind::Surname); }) > 1)
        naming.students = naming.undeclined = {};
    return naming;
}

Naming Roster::namedOnFirstPage(ContentLines lines) const
{
    constexpr std::size_t mostLines = 30;
    constexpr int longestLine = 150;
    static const QRegularExpression byline = caseless(R"(выполнил|студент|автор|student|author|^\W*\w+\W*$)");
    QString page;
    for (const ContentLine& line : lines.first(std::min(lines.size(), mostLines))) {
        if (line.place.page <= 1 && line.text.size() <= longestLine && line.text.count(u'\t') < 3)
            page += line.text + u'\n';
    }
    std::vector<Words> names = namesIn(page);
    // A story may have a surname in it, and any sentence starts with a capital.
    const QString bylines = page.split(u'\n').filter(byline).join(u' ');
    std::erase_if(names, [&](const Words& name) {
        const bool isSure = isFullName(name) && (hasKind(name, NameKind::Surname) || hasKind(name, NameKind::Given));
        return !isSure && !(hasKind(name, NameKind::Surname) && bylines.contains(name.front().text));
    });
    return namingOf(names);
}

bool Roster::allows(const QString& name, int student) const
{
    return std::ranges::all_of(namesIn(name),
                               [&](const Words& each) { return likenessOf(each, students_[student]).has_value(); });
}

bool isMoodleName(const QString& name)
{
    return name.contains(moodleTail());
}

QString authorOf(const QString& path)
{
    for (QString part : path.split(u'/')) {
        if (isMoodleName(part))
            return part.remove(moodleTail());
    }
    return QFileInfo(path).completeBaseName();
}

} // namespace maximin
