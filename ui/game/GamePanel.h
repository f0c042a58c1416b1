#pragma once

#include "ui/widgets/Panel.h"

class QActionGroup;
class QLabel;
class QToolButton;
class QSpinBox;

namespace maximin {

class AnswerCard;
class GridCommands;
class NatureForm;
class PayoffGrid;
class TaskBar;
class TextLabel;

/// The left side of the window: the tasks, the matrix with its margins, the exact answer and the statement.
class GamePanel : public Panel {
    Q_OBJECT

public:
    explicit GamePanel(Workspace& workspace, QWidget* parent = nullptr);

    [[nodiscard]] std::optional<Table> table() const override;
    /// For the Edit menu; a null stands for a separator.
    [[nodiscard]] QList<QAction*> editActions() const;
    [[nodiscard]] QAction* answerAction() const;
    [[nodiscard]] TaskBar& taskBar() const { return *tasks_; }
    /// After `Workspace::typingEnds`, only a payoff that was refused stays open.
    [[nodiscard]] bool hasOpenCell() const;
    /// Whether the grid tints the moves of the step in view.
    void setShowingIterations(bool showing);

signals:
    /// The width at which the whole matrix is in view has changed.
    void widthWanted(int width);
    /// The user wants to change the figures that the game was built from.
    void figuresAsked();

protected:
    void retranslate() override;
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Controls that neither a lecture nor set work needs.
    [[nodiscard]] QWidget* editingRow(QLayout* layout);
    [[nodiscard]] QLayout* layOutHeading();
    [[nodiscard]] QLayout* layOutSize();
    [[nodiscard]] QWidget* makeKindButton();
    [[nodiscard]] QLayout* layOutStrategyButtons();
    [[nodiscard]] QWidget* layOutAnswer();
    void showWords();
    void fitGrid();
    void editStatement();
    void showPlayedMoves();

    TaskBar* tasks_;
    TextLabel* title_;
    QAction* statementAction_;
    QAction* figuresAction_;
    QToolButton* figuresButton_;
    QAction* copy_;
    QAction* export_;
    std::vector<QWidget*> editingRows_;
    QLabel* sizeLabel_;
    PerPlayer<QSpinBox*> size_;
    PayoffGrid* grid_;
    GridCommands* commands_;
    PerPlayer<TextLabel*> playerLabels_;
    QActionGroup* kinds_;
    QToolButton* kindButton_;
    QToolButton* more_;
    NatureForm* nature_;
    TextLabel* verdict_;
    AnswerCard* answer_;
    TextLabel* statement_;
    TextLabel* links_;
    bool showsNote_ = false;
    int wantedWidth_ = 0;
    bool showingIterations_ = true;
};

} // namespace maximin
