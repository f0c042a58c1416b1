#include "ui/shell/Mnemonics.h"

#include <QMenu>
#include <QRegularExpression>

namespace maximin {

namespace {

/// Marks the first letter that `pattern` finds and no other item has taken.
void markFreeLetter(QAction& action, const QRegularExpression& pattern, QList<QKeySequence>& taken)
{
    for (const QRegularExpressionMatch& match : pattern.globalMatch(action.text())) {
        const QString marked = action.text().insert(match.capturedStart(), u'&');
        if (const QKeySequence key = QKeySequence::mnemonic(marked); !taken.contains(key)) {
            taken << key;
            return action.setText(marked);
        }
    }
}

void assignMnemonics(const QMenu& menu)
{
    const auto keyOf = [](const QAction* action) { return QKeySequence::mnemonic(action->text()); };
    QList<QKeySequence> taken;
    for (const QAction* action : menu.actions())
        taken << keyOf(action);
    // The first letter of an item is best, and then that of another word.
    for (const char* letters : {"^\\w", "\\b\\w", "\\w"}) {
        const QRegularExpression pattern(letters, QRegularExpression::UseUnicodePropertiesOption);
        for (QAction* action : menu.actions()) {
            if (keyOf(action).isEmpty())
                markFreeLetter(*action, pattern, taken);
        }
    }
}

} // namespace

void keepMnemonics(QMenu& menu)
{
    QObject::connect(&menu, &QMenu::aboutToShow, &menu, [&menu] { assignMnemonics(menu); });
}

} // namespace maximin
