#pragma once

#include "core/documents/ContentLine.h"
#include <QHash>
#include <QStringList>
#include <set>

namespace maximin {

/// What the name of a file or a folder, or a first page, says of a work's author. Students are places in the list.
struct Naming {
    std::vector<int> students;   ///< Several if it fits them equally well
    std::vector<int> undeclined; ///< Those of them whose surname has no case ending
    std::set<int> ruledOut;      ///< Namesakes with another given name or patronymic
    bool isFull = false;         ///< It gives more than a surname
    bool hasPerson = false;      ///< It surely names somebody, in the list or not
};

/// Knows a group's students in any case and transliteration. An empty name is nobody's.
class Roster {
public:
    explicit Roster(const QStringList& students);

    /// `name` is that of one folder, or of a file without its extension.
    [[nodiscard]] Naming namedBy(const QString& name) const;
    [[nodiscard]] Naming namedOnFirstPage(ContentLines lines) const;
    /// Whether each word of `name` that may be a person's is this student's.
    [[nodiscard]] bool allows(const QString& name, int student) const;

    struct Word {
        enum class Kind { Surname, Unknown, Given, Patronymic, Initial };
        QString text;
        QString key; ///< The same in each spelling
        Kind kind = Kind::Unknown;
        QStringList forms; ///< The keys of its cases, if it is of the list
    };
    using Words = std::vector<Word>;

private:
    /// Each run of words that may be one person's name.
    [[nodiscard]] std::vector<Words> namesIn(QString text) const;
    [[nodiscard]] Naming namingOf(const std::vector<Words>& names) const;

    std::vector<Words> students_; ///< The surname first
    QMultiHash<QString, int> bySurname_;
    QHash<QString, Word::Kind> kinds_;
};

/// Whether Moodle gave this name to a folder or a file, after the student who sent it.
[[nodiscard]] bool isMoodleName(const QString& name);
/// The name in a folder or a file of Moodle's, or else the file's own.
[[nodiscard]] QString authorOf(const QString& path);

} // namespace maximin
