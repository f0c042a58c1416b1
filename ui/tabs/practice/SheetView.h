#pragma once

#include "core/explain/worksheets/Worksheet.h"
#include "ui/state/Activity.h"

#include <QScrollArea>

class QLineEdit;

namespace maximin {

class BoardView;
class TextLabel;

/// A worksheet's tables one under another, with a field over each blank of the open step. Enter goes to the next empty
/// field, and with none left it submits.
class SheetView : public QScrollArea {
    Q_OBJECT

public:
    explicit SheetView(Activity& activity, QWidget* parent = nullptr);

    /// Keeps what has been typed.
    void showSheet(std::vector<WorkBoard> boards, Question question);
    [[nodiscard]] QStringList typed() const;
    /// Fields past the texts are emptied.
    void fill(const QStringList& texts);
    /// Puts the focus on a field, ready to be typed over; or on the view, if there is no such field.
    void select(std::size_t place);
    /// Selects the first empty field, or else the first.
    void resume() { select(nextEmpty(0)); }
    /// The first empty field from this one on, going round; or else this one.
    [[nodiscard]] std::size_t nextEmpty(std::size_t from) const;
    [[nodiscard]] std::size_t selected() const { return selected_; }
    /// At which nothing would scroll.
    [[nodiscard]] int fullHeight() const { return fullHeight_; }

signals:
    void submitted();
    void typedChanged();
    void typedByUser();
    void picked(int option);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Shown {
        TextLabel* caption;
        BoardView* view;
    };

    void addBoard();
    void addField();
    void layOut();
    void placeFields();
    void scrollToStep();
    void revealField();
    bool takeKey(int key);
    /// Picks the option that has such a spot, if just one does.
    void pickOnly(const std::function<bool(const Spot&)>& matches);

    Activity& activity_;
    std::vector<WorkBoard> boards_;
    Question question_;
    std::size_t selected_ = 0;
    int fullHeight_ = 0;
    // Spare ones are hidden and never deleted, since a click or a key in one of them brings the next step.
    std::vector<Shown> shown_;
    std::vector<QLineEdit*> fields_;
};

} // namespace maximin
