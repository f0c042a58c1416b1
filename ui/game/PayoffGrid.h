#pragma once

#include "ui/game/GameModel.h"
#include "ui/widgets/CellView.h"

class QLabel;
class QLineEdit;

namespace maximin {

/// The matrix, edited as in a spreadsheet.
class PayoffGrid : public CellView {
    Q_OBJECT

public:
    explicit PayoffGrid(Workspace& workspace, QWidget* parent = nullptr);

    [[nodiscard]] GameModel& gameModel() { return *model_; }
    /// The strategies that have a selected cell, or else the current one.
    [[nodiscard]] std::vector<int> selectedStrategies(Player player) const;
    void selectCell(Cell cell);
    [[nodiscard]] bool isTypedIn() const { return state() == EditingState; }
    /// Sizes the cells for the present numbers and font. Long names give way if that brings all into `room`.
    void measure(int room);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    void copyRequested();
    void pasteRequested();
    void clearRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;
    bool focusNextPrevChild(bool next) override;

private:
    /// A payoff that is being dragged.
    struct Grip {
        Cell cell;
        Rational payoff;
        Rational unit;
        int y = 0;
    };

    /// The strip along a cell's right edge by which its payoff is dragged.
    [[nodiscard]] QRect gripOf(const QModelIndex& index) const;
    void hover(const QModelIndex& index);
    void nudge(int direction, bool isFine);
    void moveAfterEnter();
    void complain(const QString& reason);
    bool handleEditorKey(QKeyEvent& key);

    Workspace& workspace_;
    GameModel* model_;
    QPointer<QLineEdit> editor_;
    QPersistentModelIndex edited_;
    QPointer<QLabel> complaint_;
    QPersistentModelIndex hovered_;
    std::optional<Grip> grip_;
    Cell cursor_;                 ///< Outlives a change of size
    std::optional<int> rowStart_; ///< The column where a run of Tabs began; Enter returns to it
};

} // namespace maximin
