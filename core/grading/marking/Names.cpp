#include "core/grading/marking/Names.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace maximin {

namespace {

/// What follows a participant's name in Moodle's export.
const QRegularExpression& moodleTail()
{
    static const QRegularExpression tail(R"(_\d+_assignsubmission_.*)");
    return tail;
}

/// ИвановИИ_02 gives иванов, и, и, 2.
QStringList wordsOf(const QString& name)
{
    static const QRegularExpression word(R"(\p{Lu}{3,}(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{Lu}|\p{Lo}+|[1-9]\d*)");
    QStringList words;
    for (const QRegularExpressionMatch& match : word.globalMatch(name.normalized(QString::NormalizationForm_C)))
        words << match.captured().toLower().replace(u'ё', u'е');
    return words;
}

bool isInitialOf(const QString& initial, const QString& word)
{
    return initial.size() == 1 && initial.front().isLetter() && word.startsWith(initial);
}

struct Likeness {
    int score = 0;
    bool hasFirstWord = false;
    int words = 0; ///< Whole ones, and longer than an initial
};

Likeness likenessOf(const QStringList& student, QStringList path)
{
    Likeness likeness;
    qsizetype before = -2;
    for (const QString& word : student) {
        qsizetype place = path.value(before + 1) == word ? before + 1 : path.indexOf(word);
        const bool isWhole = place >= 0;
        for (qsizetype k = 0; place < 0 && k < path.size(); ++k)
            place = isInitialOf(path[k], word) || isInitialOf(word, path[k]) ? k : -1;
        if (place >= 0) {
            likeness.score += (isWhole ? 3 : 1) + (place == before + 1 ? 1 : 0);
            likeness.words += isWhole && word.size() > 1 ? 1 : 0;
            likeness.hasFirstWord = likeness.hasFirstWord || (isWhole && &word == &student.front());
            path[place].clear();
        }
        before = place < 0 ? -2 : place;
    }
    return likeness;
}

} // namespace

std::vector<int> studentsNamedBy(const QString& path, const QStringList& students)
{
    std::vector<int> found;
    for (QString part : path.split(u'/')) {
        const bool isMoodles = part.contains(moodleTail());
        const QStringList words = wordsOf(part.remove(moodleTail()));
        std::vector<int> best;
        int bestScore = 0;
        for (int k = 0; k < students.size(); ++k) {
            const Likeness likeness = likenessOf(wordsOf(students[k]), words);
            // Moodle writes the whole name, so a given name alone is somebody else's.
            if (likeness.words == 0 || (isMoodles && likeness.words == 1 && !likeness.hasFirstWord))
                continue;
            if (likeness.score > bestScore)
                best.clear();
            if (likeness.score >= bestScore)
                best.push_back(k);
            bestScore = std::max(bestScore, likeness.score);
        }
        if (best.size() == 1)
            return best;
        if (found.empty())
            found = best;
    }
    return found;
}

QString authorOf(const QString& path)
{
    for (QString part : path.split(u'/')) {
        if (part.contains(moodleTail()))
            return part.remove(moodleTail());
    }
    return QFileInfo(path).completeBaseName();
}

} // namespace maximin
