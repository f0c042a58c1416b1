#pragma once

#include <QApplication>
#include <QMessageBox>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTimer>

namespace maximin::test {

inline QString writeFile(const QTemporaryDir& folder, const QString& name, const QByteArray& content)
{
    QFile file(folder.filePath(name));
    return file.open(QIODevice::WriteOnly) && file.write(content) == content.size() ? file.fileName() : QString();
}

inline QByteArray contentOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Waits for the question. Its words go to `asked`.
inline void answerNextQuestion(QMessageBox::StandardButton answer, QString* asked = nullptr)
{
    QTimer::singleShot(0, [answer, asked] {
        auto* question = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        if (!question)
            return answerNextQuestion(answer, asked);
        if (asked)
            *asked = question->text() + ' ' + question->informativeText();
        question->button(answer)->click();
    });
}

} // namespace maximin::test
