#pragma once

#include <QByteArray>
#include <QMap>
#include <QString>

#include <vector>

namespace maximin {

/// A part of the report that the student has written.
struct Note {
    static constexpr int mostNotes = 100;
    static constexpr int mostCharacters = 100'000;
    static constexpr int mostPictureBytes = 2 << 20;
    /// Places outside the tasks.
    static constexpr char afterTasks[] = "tasks";
    static constexpr char afterConclusion[] = "conclusion";

    QString text;                       ///< Markdown
    QMap<QString, QByteArray> pictures; ///< PNG or JPEG files, by the names that the text calls them
    /// What it follows: in a task the name of a section, and outside a task's number or one of the places above.
    /// Empty for the very start.
    QString after;

    bool operator==(const Note&) const = default;
};

using Notes = std::vector<Note>;

} // namespace maximin
