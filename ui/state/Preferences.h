#pragma once

#include "core/report/Voice.h"

#include <QObject>
#include <QSettings>

namespace maximin {

enum class Appearance { System, Light, Dark };

/// What the user has chosen for the window, as opposed to the game. It is kept between sessions.
class Preferences : public QObject {
    Q_OBJECT

public:
    /// `folder` holds the settings and the last session.
    explicit Preferences(const QString& folder);

    [[nodiscard]] const Voice& voice() const { return voice_; }
    void setLanguage(Language language);
    void setNumberStyle(NumberStyle style);

    /// While the answer is hidden, no view may give it away.
    [[nodiscard]] bool isAnswerShown() const { return answerShown_ && !veiled_; }
    /// Showing the answer also lifts the veil.
    void setAnswerShown(bool shown);
    /// The veil hides the answer and the matrix's margins while an exercise asks for them. It is not stored.
    [[nodiscard]] bool isVeiled() const { return veiled_; }
    void setVeiled(bool veiled);

    [[nodiscard]] Appearance appearance() const;
    void setAppearance(Appearance appearance);

    /// The type's size in percent. A presentation has one of its own.
    [[nodiscard]] int zoom(bool presenting) const;
    /// Nothing stands for the usual size.
    void setZoom(bool presenting, std::optional<int> percent);

    [[nodiscard]] QStringList recentFiles() const;
    void rememberFile(const QString& path);
    /// Where file dialogs start.
    [[nodiscard]] QString lastFolder() const;
    void rememberFolderOf(const QString& path);

    [[nodiscard]] const QString& folder() const { return folder_; }
    /// For what only one panel needs to remember.
    [[nodiscard]] QSettings& store() { return store_; }

signals:
    /// Comes first, so that the translators are in place when `voiceChanged` arrives.
    void languageChanged();
    void voiceChanged();
    void answerShownChanged();
    void zoomChanged();
    void appearanceChanged();

private:
    QString folder_;
    QSettings store_;
    Voice voice_;
    bool answerShown_;
    bool veiled_ = false;
};

} // namespace maximin
