#include "ui/game/NatureForm.h"

#include "core/documents/NumberReader.h"
#include "core/explain/messages/MixtureMessages.h"
#include "core/project/MixtureReader.h"
#include "ui/widgets/FieldUpdates.h"
#include "ui/widgets/TextLabel.h"
#include <QDoubleSpinBox>
#include <QGridLayout>

namespace maximin {

NatureForm::NatureForm(Workspace& workspace, QWidget* parent)
    : Panel(workspace, parent), entries_(new QComboBox), probabilities_(new QLineEdit), confidence_(new QDoubleSpinBox),
      complaint_(new TextLabel)
{
    entries_->setObjectName("entries");
    entries_->addItems({QString(), QString()});
    entries_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    probabilities_->setObjectName("probabilities");
    confidence_->setObjectName("confidence");
    confidence_->setRange(0, 1);
    confidence_->setSingleStep(0.1);
    confidence_->setPrefix("γ = ");
    confidence_->setKeyboardTracking(false);
    complaint_->setObjectName("probabilitiesComplaint");
    complaint_->hide();
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(entries_, 0, 0);
    grid->addWidget(probabilities_, 0, 1);
    grid->addWidget(confidence_, 1, 1);
    grid->addWidget(complaint_, 2, 0, 1, 2);

    connect(entries_, &QComboBox::currentIndexChanged, this, [this](int index) {
        workspace_.document.edit(tr("choose gains or losses"),
                                 [index](Task& edited) { edited.problem.nature.losses = index == 1; });
    });
    connect(confidence_, &QDoubleSpinBox::valueChanged, this, [this](double value) {
        workspace_.document.edit(tr("change the confidence"), [value](Task& edited) {
            edited.problem.nature.confidence = Rational(qRound(100 * value), 100);
        });
    });
    connect(probabilities_, &QLineEdit::editingFinished, this, &NatureForm::takeProbabilities);
    connect(&workspace, &Workspace::typingEnds, this, &NatureForm::takeProbabilities);
    refreshOn(workspace.document, &Document::changed);
}

void NatureForm::takeProbabilities()
{
    if (!probabilities_->isModified() || shown_.first != task().id)
        return;
    const auto read = readProbabilities(probabilities_->text(), problem().game().columns());
    const bool isRefused = !read && !probabilities_->text().trimmed().isEmpty();
    complaint_->setVisible(isRefused);
    if (isRefused)
        return complaint_->show(Text(describe(voice(), read.error())).toned(Tone::Mistake));
    probabilities_->setModified(false);
    workspace_.document.edit(tr("change the probabilities"), [&](Task& edited) {
        edited.problem.nature.probabilities = read ? read->shares : Vector();
    });
}

void NatureForm::retranslate()
{
    entries_->setItemText(0, tr("Gains"));
    entries_->setItemText(1, tr("Losses"));
    entries_->setAccessibleName(tr("What the entries are"));
    probabilities_->setPlaceholderText(tr("Probabilities of the states"));
    probabilities_->setAccessibleName(probabilities_->placeholderText());
    confidence_->setLocale(QLocale(voice().decimalMark() == u',' ? QLocale::Russian : QLocale::English));
    confidence_->setAccessibleName(tr("Confidence in the probabilities, for the Hodges–Lehmann criterion"));
    confidence_->setToolTip(confidence_->accessibleName());
    probabilities_->setToolTip(tr("The probabilities of the states, if they are known: 0.2; 0.5; 0.3"));
}

void NatureForm::refresh()
{
    const Nature& nature = problem().nature;
    showChoice(*entries_, nature.losses ? 1 : 0);
    const QSignalBlocker quiet(confidence_);
    confidence_->setValue(nature.confidence.toDouble());
    confidence_->setVisible(!nature.probabilities.empty());
    // What was refused stays, to be mended, until the probabilities change some other way.
    const std::pair now(task().id, nature.probabilities);
    if (std::exchange(shown_, now) == now && probabilities_->isModified())
        return;
    QStringList shares;
    for (const Rational& share : nature.probabilities)
        shares << writeNumber({share}).replace(u'.', voice().decimalMark());
    probabilities_->setText(shares.join("; "));
    probabilities_->setCursorPosition(0);
    complaint_->hide();
}

} // namespace maximin
