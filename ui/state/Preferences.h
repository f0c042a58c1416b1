#pragma once

#include "core/report/Voice.h"

#include <QObject>
#include <QSettings>

namespace maximin {

enum class Appearance { System, Light, Dark };

/// What the user has chosen for the window, as opposed to the project. It is kept between sessions.
class Preferences : public QObject {
    Q_OBJECT

public:
    /// `folder` holds the settings and the last session. Damaged settings are dropped, and the old file is kept.
    explicit Preferences(const QString& folder);

    /// Whether something was dropped since this was last asked.
    [[nodiscard]] bool takeNewsOfDamage();

    [[nodiscard]] const Voice& voice() const { return voice_; }
    void setLanguage(Language language);
    void setNumberStyle(NumberStyle style);

    /// How a window starts.
    [[nodiscard]] bool isAnswerShown() const;
    void rememberAnswerShown(bool shown);

    [[nodiscard]] Appearance appearance() const;
    void setAppearance(Appearance appearance);

    /// The type's size in percent. A presentation has one of its own.
    [[nodiscard]] int zoom(bool presenting) const;
    /// Nothing stands for the usual size.
    void rememberZoom(bool presenting, std::optional<int> percent);

    [[nodiscard]] QStringList recentFiles() const;
    void rememberFile(const QString& path);
    /// Where file dialogs start.
    [[nodiscard]] QString lastFolder() const;
    void rememberFolderOf(const QString& path);

    [[nodiscard]] const QString& folder() const { return folder_; }
    /// For what only one part needs to remember.
    [[nodiscard]] QSettings& store() { return store_; }

signals:
    /// Comes first, so that the translators are in place when `voiceChanged` arrives.
    void languageChanged();
    void voiceChanged();
    void appearanceChanged();

private:
    QString folder_;
    QSettings store_;
    Voice voice_;
};

} // namespace maximin
