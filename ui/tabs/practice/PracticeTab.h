#pragma once

#include "core/explain/worksheets/Worksheets.h"
#include "ui/widgets/Tab.h"

class QCheckBox;
class QComboBox;
class QPushButton;

namespace maximin {

class ExplanationStrip;
class LinePicker;
class SheetView;
class TextLabel;

/// The student works a method by hand. All that is entered goes into the task, and the tab shows the replay of it.
class PracticeTab : public Tab {
    Q_OBJECT

public:
    explicit PracticeTab(Workspace& workspace, QWidget* parent = nullptr);

    [[nodiscard]] std::optional<Table> table() const override;
    [[nodiscard]] std::optional<Figure> figure() const override;

protected:
    void retranslate() override;
    void refresh() override;
    void resizeEvent(QResizeEvent*) override { invalidate(); }
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    /// What the fields' texts and the veil belong to.
    struct Subject {
        int task = 0;
        Game game;
        const WorksheetKind* kind = nullptr;
        std::size_t step = 0;
        QStringList draft;

        bool operator==(const Subject&) const = default;
    };

    void layOut();
    void connectControls();
    void showChooser();
    void showControls();
    void showFeedback();
    void showFigure();
    /// The answer must not stand beside an exercise, nor the margins beside one that asks for them.
    [[nodiscard]] Veil veilNeeded() const;
    [[nodiscard]] bool isSet() const { return task().handWork.setting != ByHand::No; }
    [[nodiscard]] bool isHandedIn() const { return workspace_.document.project().sitting.ended.isValid(); }
    [[nodiscard]] Entries entries() const
    {
        return kind_ ? withoutDraft(task().handWork.entries.value(kind_->name)) : Entries();
    }
    /// Null if nothing can be entered.
    [[nodiscard]] const WorksheetStep* asking() const;

    // What the student does, in PracticeTabCommands.cpp.
    void choose(int index);
    void keep(const QString& label, const Entries& kept);
    void keepDraft();
    void enter(const Entry& entry);
    void submit(const QStringList& typed);
    void pick(int option);
    void place(QPointF point);
    void takeBack();
    void dealAnother();

    std::vector<const WorksheetKind*> offered_;
    const WorksheetKind* kind_ = nullptr;
    std::optional<int> nextUndone_; ///< Among the offered ones, in a task that is set
    Worksheet sheet_;
    Subject subject_;
    std::optional<Veil> veil_; ///< The last that the tab has drawn. The student may have lifted it since
    BackgroundWork dealing_;

    QComboBox* chooser_;
    QAction* restart_;
    QAction* back_;
    QAction* another_;
    QAction* hint_;
    QAction* reveal_;
    QCheckBox* arithmetic_;
    ExplanationStrip* feedback_;
    TextLabel* prompt_;
    LinePicker* plot_;
    SheetView* view_;
    TextLabel* score_;
    QPushButton* refuse_;
    QPushButton* check_;
};

} // namespace maximin
