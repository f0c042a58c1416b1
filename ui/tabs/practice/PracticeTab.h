#pragma once

#include "core/explain/practice/Practice.h"
#include "ui/widgets/Tab.h"

class QComboBox;
class QPushButton;

namespace maximin {

class ExplanationStrip;
class LinePicker;
class NumberFields;
class PickView;
class TextLabel;

/// The student does each step of a method, and the program checks it.
class PracticeTab : public Tab {
    Q_OBJECT

public:
    explicit PracticeTab(Workspace& workspace, QWidget* parent = nullptr);

    [[nodiscard]] std::optional<Table> table() const override;
    [[nodiscard]] std::optional<Figure> figure() const override { return question_.figure; }

protected:
    void retranslate() override;
    void refresh() override;
    void resizeEvent(QResizeEvent*) override { invalidate(); }
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void layOut();
    void connectControls();
    void showBoard();
    void showFeedback();
    /// The answer must not stand beside an exercise, nor the margins beside that on saddle points.
    void veilIfNeeded();
    void discardPractice();
    void restart();
    void submit(const Attempt& attempt);
    void showHint();
    void showAnswer();
    void focusAnswer();

    std::optional<Practice> practice_; ///< Made when it is first shown
    DrillQuestion question_;
    DrillKind drill_ = DrillKind::Iterations;

    QComboBox* kind_;
    QAction* restart_;
    QAction* hint_;
    QAction* reveal_;

    TextLabel* prompt_;
    LinePicker* plot_;
    PickView* view_;
    NumberFields* fields_;
    QPushButton* check_;
    QPushButton* refuse_;
    ExplanationStrip* feedback_;
    TextLabel* score_;
};

} // namespace maximin
