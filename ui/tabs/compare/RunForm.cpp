#include "ui/tabs/compare/RunForm.h"

#include "core/explain/Notation.h"
#include "ui/widgets/TextLabel.h"

#include "ui/widgets/PlayChoices.h"
#include <QComboBox>
#include <QGridLayout>

namespace maximin {

namespace {

/// Keeps the choice, if the new list still has its place.
void replaceItems(QComboBox& box, const QStringList& items)
{
    const int chosen = box.currentIndex();
    box.clear();
    box.addItems(items);
    box.setCurrentIndex(chosen >= 0 && chosen < items.size() ? chosen : 0);
}

/// The start box lists these, and then each strategy of the player who opens.
constexpr Start startRules[] = {Start::Maximin, Start::Random};

} // namespace

RunForm::RunForm(Workspace& workspace, QWidget* parent)
    : Panel(workspace, parent), scheme_(new QComboBox), start_(new QComboBox), ties_(new QComboBox)
{
    scheme_->setObjectName("compareScheme");
    start_->setObjectName("compareStart");
    ties_->setObjectName("compareTies");
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setVerticalSpacing(1);
    for (QComboBox* box : {scheme_, start_, ties_}) {
        const auto column = static_cast<int>(captions_.size());
        captions_ << new QLabel;
        layout->addWidget(captions_.back(), 0, column);
        layout->addWidget(box, 1, column);
        captions_.back()->setBuddy(box);
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        box->setMinimumWidth(80);
    }
    connect(scheme_, &QComboBox::activated, this, &RunForm::refresh);
    refreshOn(workspace_.document, &Document::inputsChanged);
}

IterationSettings RunForm::settings() const
{
    IterationSettings settings{.scheme = static_cast<Scheme>(scheme_->currentIndex()),
                               .ties = static_cast<TieRule>(ties_->currentIndex())};
    if (const int place = start_->currentIndex() - static_cast<int>(std::size(startRules)); place >= 0)
        settings.first[moversOf(settings.scheme).front()] = place;
    else
        settings.start = startRules[start_->currentIndex()];
    return settings;
}

void RunForm::retranslate()
{
    captions_[0]->setText(tr("Players move"));
    captions_[2]->setText(tr("At a tie take"));
    replaceItems(*scheme_, PlayChoices::schemes());
    replaceItems(*ties_, {tr("the lowest number"), tr("the highest number"), tr("the previous"), tr("another"),
                          tr("a random one")});
}

void RunForm::refresh()
{
    const Player opener = moversOf(Scheme(scheme_->currentIndex())).front();
    captions_[1]->setText(PlayChoices::startCaption(opener));
    QStringList starts = PlayChoices::startRules(opener);
    for (int k = 0; k < problem().game().strategies(opener); ++k)
        starts << withSubscripts(strategyMark(voice(), opener, k));
    replaceItems(*start_, starts);
}

} // namespace maximin
