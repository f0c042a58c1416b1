#include "ui/tabs/solution/StrategyForm.h"

#include "core/explain/Notation.h"
#include "core/explain/messages/MixtureMessages.h"
#include "core/explain/working/ExactWorkings.h"
#include "ui/widgets/MixtureField.h"
#include "ui/widgets/TextLabel.h"

#include <QFormLayout>

namespace maximin {

StrategyForm::StrategyForm(Workspace& workspace, QWidget* parent)
    : Panel(workspace, parent), captions_{new TextLabel, new TextLabel}, fields_{new MixtureField("p"),
                                                                                 new MixtureField("q")}
{
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    for (const Player player : bothPlayers) {
        captions_[player]->setWordWrap(false);
        form->addRow(captions_[player], fields_[player]);
        connect(fields_[player], &MixtureField::edited, this, &StrategyForm::keepMixtures);
    }
    // At once, because `objection` may be asked for before the next repaint.
    connect(&workspace.document, &Document::changed, this, &StrategyForm::refresh);
    connect(&workspace.document, &Document::taskShown, this, [this] {
        for (const Player player : bothPlayers)
            fields_[player]->setMixture(mixturesOf(task())[player]);
    });
    StrategyForm::refresh();
}

void StrategyForm::keepMixtures()
{
    const auto p = fields_.a->mixture();
    const auto q = fields_.b->mixture();
    if (p && q) {
        kept_ = {p->shares, q->shares};
        workspace_.document.edit(tr("change the strategies"),
                                 [this](Task& task) { task.experiment().mixture = kept_; });
    }
    emit typed();
}

Text StrategyForm::about(Player player, const QString& words) const
{
    return sentence(tr("**The strategy %1.** %2"), mixtureLetter(voice(), player), words);
}

Text StrategyForm::objection() const
{
    for (const Player player : bothPlayers) {
        if (const auto read = fields_[player]->mixture(); !read)
            return about(player, describe(voice(), read.error()));
    }
    return {};
}

Blocks StrategyForm::remarks() const
{
    Blocks blocks;
    for (const Player player : bothPlayers) {
        if (const auto read = fields_[player]->mixture(); read && read->isNormalized())
            blocks.emplace_back(Paragraph{about(player, describeRounding(voice(), *read))});
    }
    return blocks;
}

void StrategyForm::retranslate()
{
    for (const Player player : bothPlayers) {
        const Text caption =
            sentence(tr("Strategy %1 of player %2"), mixtureLetter(voice(), player), playerLetter(player));
        captions_[player]->show(caption.toned(toneOf(player)));
        fields_[player]->retranslate(caption.plain());
    }
}

void StrategyForm::refresh()
{
    for (const Player player : bothPlayers) {
        const int count = problem().game().strategies(player);
        const Vector& mixture = workspace_.document.task().experiment().mixture[player];
        fields_[player]->setCount(count);
        if (std::exchange(kept_[player], mixture) != mixture)
            fields_[player]->setMixture(mixturesOf(task())[player]);
    }
}

} // namespace maximin
