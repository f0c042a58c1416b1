#pragma once

#include "core/explain/experiment/ExperimentWords.h"
#include "ui/state/Computed.h"
#include "ui/widgets/Tab.h"

class QLabel;
class QLineEdit;
class QSpinBox;
class QTabWidget;

namespace maximin {

class PlotView;
class ReportView;
class SideRow;
class StepBar;
class ExplanationStrip;
class TableView;

/// The game played by chance or by people, beside what theory expects.
class ExperimentTab : public Tab {
    Q_OBJECT

public:
    explicit ExperimentTab(Workspace& workspace, QWidget* parent = nullptr);

    [[nodiscard]] std::optional<Table> table() const override;
    [[nodiscard]] std::optional<Figure> figure() const override;

protected:
    void retranslate() override;
    void refresh() override;
    [[nodiscard]] StepBar* stepBar() const override { return stepBar_; }

private:
    struct Subject {
        Problem problem;
        ExperimentSettings settings;
        PerPlayer<Vector> optimal;
        bool showsTheory = true;

        bool operator==(const Subject&) const = default;
    };

    [[nodiscard]] static ExperimentTrace playRounds(const Subject& subject, const Watch& watch);
    /// Nothing until the game is solved.
    [[nodiscard]] std::optional<Subject> subject() const;
    [[nodiscard]] const ExperimentTrace* trace() const;
    void arrange();
    void connectControls();
    [[nodiscard]] const ExperimentSettings& settings() const { return task().experiment(); }
    void setRounds(std::int64_t rounds);
    void play(Player player, int strategy);
    void setPending(const PerPlayer<std::optional<int>>& moves);
    void readTypedRounds();
    void showControls();
    void showTrace(const ExperimentTrace& played);
    void showWithoutTrace(const QString& reason);

    StepBar* stepBar_;
    QLabel* roundsCaption_;
    QSpinBox* rounds_;
    QLabel* seedCaption_;
    QSpinBox* seed_;
    PerPlayer<SideRow*> sides_;
    QLineEdit* typedRounds_;
    ExplanationStrip* strip_;
    QTabWidget* pages_;
    TableView* log_;
    ReportView* statistics_;
    PlotView* chart_;

    Computed<Subject, ExperimentTrace> playing_{workspace_.activity, playRounds,
                                                [] { return tr("Playing the rounds…"); }};
    PerPlayer<std::optional<int>> pending_;
};

} // namespace maximin
