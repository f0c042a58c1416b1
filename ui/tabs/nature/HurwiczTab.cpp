#include "ui/tabs/nature/HurwiczTab.h"

#include "core/documents/NumberReader.h"
#include "core/explain/nature/HurwiczLines.h"
#include "core/math/methods/ShortestWay.h"
#include "ui/widgets/ExportButton.h"
#include "ui/widgets/FieldUpdates.h"
#include "ui/widgets/PlotView.h"
#include "ui/widgets/TextLabel.h"
#include <QBoxLayout>
#include <QSlider>

namespace maximin {

namespace {

constexpr int sliderDivisions = 100;

} // namespace

HurwiczTab::HurwiczTab(Workspace& workspace, QWidget* parent)
    : Tab(workspace, parent), caption_(new QLabel), typed_(new QLineEdit), slider_(new QSlider(Qt::Horizontal)),
      strip_(new ExplanationStrip(3)), plot_(new PlotView)
{
    typed_->setObjectName("pessimism");
    slider_->setObjectName("pessimismSlider");
    slider_->setRange(0, sliderDivisions);
    strip_->setObjectName("hurwiczWords");
    caption_->setBuddy(typed_);
    auto* exportButton = new ExportButton(workspace, [this] { return figure(); });
    exportButton->attachTo(plot_);
    auto* row = new QHBoxLayout;
    row->addWidget(caption_);
    row->addWidget(typed_);
    row->addWidget(slider_, 1);
    row->addWidget(exportButton);
    auto* column = new QVBoxLayout(this);
    column->addLayout(row);
    column->addWidget(strip_);
    column->addWidget(plot_, 1);

    connect(slider_, &QSlider::valueChanged, this, &HurwiczTab::slideTo);
    connect(slider_, &QSlider::sliderReleased, &workspace.document, &Document::endDrag);
    connect(typed_, &QLineEdit::editingFinished, this, &HurwiczTab::takeTyped);
    refreshOn(workspace.document, &Document::changed);
    refreshOn(workspace, &Workspace::answerShownChanged);
}

void HurwiczTab::slideTo(int hundredths)
{
    Task edited = task();
    edited.problem.nature.pessimism = Rational(hundredths, sliderDivisions);
    workspace_.document.drag(tr("change λ"), std::move(edited));
    if (!slider_->isSliderDown())
        workspace_.document.endDrag();
}

void HurwiczTab::takeTyped()
{
    if (!typed_->isModified())
        return;
    const auto weight = readNumber(typed_->text());
    typed_->selectAll();
    if (!weight || weight->value < 0 || weight->value > 1) {
        emit workspace_.notice(
            {Notice::Kind::Fault, tr("λ must be a number from 0 to 1, not “%1”.").arg(typed_->text())});
        return;
    }
    typed_->setModified(false);
    workspace_.document.edit(tr("change λ"), [&](Task& edited) { edited.problem.nature.pessimism = weight->value; });
}

std::optional<Figure> HurwiczTab::figure() const
{
    return hasWrittenWorking(problem().game())
               ? std::optional(hurwiczFigure(voice(), problem(), workspace_.isAnswerShown()))
               : std::nullopt;
}

void HurwiczTab::retranslate()
{
    caption_->setText(tr("Pessimism λ"));
    slider_->setAccessibleName(caption_->text());
    typed_->setFixedWidth(4 * fontMetrics().height());
}

void HurwiczTab::refresh()
{
    const Rational& weight = problem().nature.pessimism;
    const QSignalBlocker quiet(slider_);
    slider_->setValue(qRound(weight.toDouble() * sliderDivisions));
    showText(*typed_, writeNumber({weight}).replace(u'.', voice().decimalMark()));
    const std::optional<Figure> drawn = figure();
    constexpr auto noTicks = Figure::Axis::Ticks::None;
    plot_->present(drawn.value_or(Figure{.x = {.ticks = noTicks}, .y = {.ticks = noTicks}}), std::nullopt);
    if (!drawn)
        return strip_->show(tr("This game is too large to be drawn."), ExplanationStrip::Kind::Hint);
    strip_->show(Text::joined({explainHurwiczLines(voice(), problem()),
                               workspace_.isAnswerShown() ? stateHurwiczRanges(voice(), problem()) : Text()}));
}

} // namespace maximin
