#pragma once

#include "core/explain/worksheets/Worksheet.h"
#include "ui/widgets/TableView.h"

namespace maximin {

/// One table of a worksheet. Its cells are counted as in a `Spot`.
class BoardView : public TableView {
    Q_OBJECT

public:
    BoardView(Activity& activity, QWidget* parent);

    void showBoard(WorkBoard board);
    [[nodiscard]] int heightAt(int width) const;
    /// Lays a field over a cell.
    void cover(Cell cell, QWidget& field) const;
    void reveal(Cell cell);

signals:
    void cellClicked(maximin::Cell cell);
    void titleClicked(int column);

protected:
    /// The second click would answer the next question.
    void mouseDoubleClickEvent(QMouseEvent*) override {}

private:
    [[nodiscard]] Cell turned(Cell cell) const { return isOnSide_ ? Cell{cell.column - 1, cell.row + 1} : cell; }

    std::vector<std::pair<Text, Marks>> cells_; ///< As last shown, after the caption and the titles
    QFont measuredIn_;
    bool isOnSide_ = false;
};

} // namespace maximin
