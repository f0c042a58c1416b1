#include "ui/tabs/experiment/SideRow.h"

#include "core/explain/Notation.h"
#include "core/explain/messages/MixtureMessages.h"
#include "ui/widgets/MixtureField.h"
#include "ui/widgets/TextLabel.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QToolButton>

namespace maximin {

namespace {

/// More would not fit; the matrix's headers serve for any number.
constexpr int mostButtons = 8;

} // namespace

SideRow::SideRow(Workspace& workspace, Player player, QWidget* parent)
    : Panel(workspace, parent), player_(player), caption_(new TextLabel), conduct_(new QComboBox),
      mixture_(new MixtureField("mixture" + playerLetter(player).text)), remark_(new TextLabel),
      buttonRow_(new QHBoxLayout)
{
    caption_->setWordWrap(false);
    conduct_->setObjectName("conduct" + playerLetter(player).text);
    conduct_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    buttonRow_->setSpacing(3);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(caption_);
    row->addWidget(conduct_);
    row->addWidget(mixture_, 1);
    row->addLayout(buttonRow_);
    row->addWidget(remark_, 1);
    connect(conduct_, &QComboBox::activated, this, [this](int index) { setSource(MoveSource(index)); });
    connect(mixture_, &MixtureField::edited, this, &SideRow::takeMixture);
    refreshOn(workspace.document, &Document::changed);
}

void SideRow::setPending(std::optional<int> strategy)
{
    pending_ = strategy;
    invalidate();
}

void SideRow::setSource(MoveSource sources)
{
    workspace_.document.edit(tr("change the experiment"), [&](Task& task) {
        task.experiment().sources[player_] = sources;
        if (sources == MoveSource::Learner)
            task.experiment().sources[opponent(player_)] = MoveSource::Person;
    });
}

void SideRow::takeMixture()
{
    if (const auto read = mixture_->mixture())
        workspace_.document.edit(tr("change the experiment"),
                                 [&](Task& task) { task.experiment().mixture[player_] = read->shares; });
    invalidate();
}

void SideRow::showButtons(int count)
{
    while (std::ssize(buttons_) < count) {
        const int strategy = static_cast<int>(buttons_.size());
        QToolButton* button = buttons_.emplace_back(new QToolButton);
        button->setObjectName("play" + playerLetter(player_).text + QString::number(strategy + 1));
        button->setText(withSubscripts(strategyMark(voice(), player_, strategy)));
        buttonRow_->addWidget(button);
        setTabOrder(strategy == 0 ? static_cast<QWidget*>(conduct_) : buttons_[strategy - 1], button);
        connect(button, &QToolButton::clicked, this, [this, strategy] { emit moveChosen(strategy); });
    }
    for (int k = 0; k < std::ssize(buttons_); ++k) {
        buttons_[k]->setVisible(k < count);
        buttons_[k]->setDown(pending_ == k);
    }
}

void SideRow::retranslate()
{
    const Text caption = sentence(tr("Player %1"), playerLetter(player_));
    caption_->show(caption.toned(toneOf(player_)));
    conduct_->clear();
    conduct_->addItems({tr("optimal strategy"), tr("given mixture"), tr("uniform mixture"), tr("a person"),
                        tr("learns from a person")});
    conduct_->setAccessibleName(caption.plain());
    mixture_->retranslate(caption.plain());
}

void SideRow::refresh()
{
    const ExperimentSettings& settings = workspace_.document.task().experiment();
    const MoveSource sources = settings.sources[player_];
    const int count = problem().game().strategies(player_);
    conduct_->setCurrentIndex(static_cast<int>(sources));
    mixture_->setVisible(sources == MoveSource::Given);
    mixture_->setCount(count);
    if (!mixture_->hasFocus())
        mixture_->setMixture(settings.mixture[player_].empty() ? uniformStrategy(count) : settings.mixture[player_]);
    showButtons(sources == MoveSource::Person && count <= mostButtons ? count : 0);

    const auto read = mixture_->mixture();
    if (sources == MoveSource::Given && !read)
        remark_->show(Text(describe(voice(), read.error())).toned(Tone::Mistake));
    else if (sources == MoveSource::Given && read->isNormalized())
        remark_->show(Text(describeRounding(voice(), *read)).toned(Tone::Muted));
    else if (sources == MoveSource::Person && count > mostButtons)
        remark_->show(Text(player_ == Player::A ? tr("Click a row’s header.") : tr("Click a column’s header."))
                          .toned(Tone::Muted));
    else
        remark_->show({});
}

} // namespace maximin
