// The View menu of `Commands`.

#include "ui/game/GamePanel.h"
#include "ui/shell/Commands.h"
#include "ui/shell/Tabs.h"
#include "ui/shell/Theme.h"
#include "ui/widgets/Controls.h"

#include <QActionGroup>
#include <QMainWindow>
#include <QMenu>

namespace maximin {

void Commands::addViewMenu()
{
    Preferences& preferences = workspace_.preferences;
    QMenu* menu = addMenu([] { return tr("&View"); });
    addMenu([] { return tr("Tab"); }, menu)->addActions(tabs_.showingActions());
    menu->addAction(game_.answerAction());
    menu->addSeparator();
    addAppearance(addMenu([] { return tr("Appearance"); }, menu));
    addZoom(menu);
    menu->addSeparator();
    numbers_ = addMenu([] { return tr("Numbers and notation"); }, menu);
    const auto addStyle = [&](const QString& name, const Words& words, bool fractions) {
        add(numbers_, name, words, {}, [this, &preferences, fractions] {
            preferences.setNumberStyle({fractions, preferences.voice().style().places});
            showPreferences();
        })->setCheckable(true);
    };
    addStyle(
        "fractions", [] { return tr("Fractions"); }, true);
    addStyle(
        "decimals", [] { return tr("Decimals"); }, false);
    places_ = addMenu([] { return tr("Decimal places"); }, numbers_);
    for (int places = 0; places <= NumberStyle::mostPlaces; ++places) {
        places_
            ->addAction(QString::number(places), this,
                        [this, &preferences, places] {
                            preferences.setNumberStyle({preferences.voice().style().fractions, places});
                            showPreferences();
                        })
            ->setCheckable(true);
    }
    languages_ = addMenu([] { return tr("Language"); }, menu);
    for (const Language language : {Language::Russian, Language::English}) {
        const Words ownName = [language] { return QString(language == Language::Russian ? "Русский" : "English"); };
        QAction* action = add(languages_, codeOf(language), ownName, {}, [this, &preferences, language] {
            preferences.setLanguage(language);
            showPreferences();
        });
        action->setCheckable(true);
    }
    add(
        languages_, "switchLanguage", [] { return tr("Switch the language"); }, {Qt::CTRL | Qt::Key_L},
        [&preferences] {
            preferences.setLanguage(preferences.voice().language() == Language::Russian ? Language::English
                                                                                        : Language::Russian);
        });
}

void Commands::addZoom(QMenu* menu)
{
    const auto zoomBy = [this](int percent) {
        workspace_.setZoom(percent == 0 ? std::nullopt : std::optional(workspace_.mode().zoom + percent));
    };
    add(
        menu, "larger", [] { return tr("Larger type"); }, {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
        [zoomBy] { zoomBy(15); });
    add(
        menu, "smaller", [] { return tr("Smaller type"); }, {Qt::CTRL | Qt::Key_Minus}, [zoomBy] { zoomBy(-15); });
    add(
        menu, "usualSize", [] { return tr("Usual type"); }, {Qt::CTRL | Qt::Key_0}, [zoomBy] { zoomBy(0); });
}

void Commands::addAppearance(QMenu* menu)
{
    Preferences& preferences = workspace_.preferences;
    auto* group = new QActionGroup(this);
    const auto offer = [&](Appearance appearance, const QString& name, const Words& words) {
        QAction* action =
            add(menu, name, words, {}, [&preferences, appearance] { preferences.setAppearance(appearance); });
        group->addAction(action)->setCheckable(true);
        action->setChecked(appearance == preferences.appearance());
    };
    offer(Appearance::System, "systemAppearance", [] { return tr("As the system"); });
    offer(Appearance::Light, "lightAppearance", [] { return tr("Light"); });
    offer(Appearance::Dark, "darkAppearance", [] { return tr("Dark"); });
    const auto apply = [&preferences] { applyAppearance(preferences.appearance()); };
    connect(&preferences, &Preferences::appearanceChanged, this, apply);
    if (preferences.appearance() != Appearance::System)
        apply();
}

void Commands::showPreferences()
{
    const Voice& voice = workspace_.voice();
    named("fractions")->setChecked(voice.style().fractions);
    named("decimals")->setChecked(!voice.style().fractions);
    numbers_->menuAction()->setIconText(tr("Notation") + " ▾");
    languages_->menuAction()->setIconText(codeOf(voice.language()).toUpper() + " ▾");
    for (int places = 0; places <= NumberStyle::mostPlaces; ++places)
        places_->actions()[places]->setChecked(places == voice.style().places);
    for (const Language language : {Language::Russian, Language::English})
        named(codeOf(language))->setChecked(language == voice.language());
}

} // namespace maximin
