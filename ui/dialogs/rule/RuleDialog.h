#pragma once

#include "core/explain/messages/RuleTemplates.h"
#include "core/report/Table.h"
#include "ui/state/Computed.h"
#include "ui/state/Workspace.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace maximin {

class TableView;

/// Builds a game from the players' choices and a payoff expression, showing the matrix as they are typed.
class RuleDialog : public QDialog {
    Q_OBJECT

public:
    /// Opens on `rule`, or else on a word problem.
    RuleDialog(Workspace& workspace, const std::optional<Rule>& rule, QWidget* parent);

    /// Once accepted: `task` with the rule's game, its title, a statement that holds the numbers now typed, and the
    /// experiment that the word problem calls for.
    [[nodiscard]] Task applyTo(Task task) const;
    /// Whether the user chose to change the task whose rule was given, and not to add another.
    [[nodiscard]] bool changesGivenRule() const { return changesGivenRule_; }

    /// Waits for the matrix if it is still being built; on an error, selects its place instead.
    void accept() override;
    void reject() override;

private:
    struct Preview {
        Problem problem;
        Table table;
    };

    using Subject = std::pair<Voice, Rule>;

    [[nodiscard]] static Expected<Preview, RuleError> build(const Subject& subject, const Watch& watch);
    [[nodiscard]] QFormLayout* makeForm();
    [[nodiscard]] QLabel* makeKey();
    [[nodiscard]] const RuleTemplate& chosenTemplate() const;
    [[nodiscard]] QLineEdit* editorOf(RuleError::Field field) const;
    [[nodiscard]] Rule typedRule() const;
    void fill(const Rule& rule);
    void refresh();
    void clearPreview(const QString& placeholder);
    void showResult(const Expected<Preview, RuleError>& built);
    void showFault(const QString& message, const QString& placeHtml = {});

    Voice voice_;
    std::vector<RuleTemplate> templates_;
    QComboBox* templateList_;
    PerPlayer<QLineEdit*> choices_;
    QLineEdit* payoff_;
    QLabel* message_; ///< The terms of the game, or the error
    TableView* preview_;
    bool acceptWhenBuilt_ = false;
    bool changesGivenRule_ = false;
    Computed<Subject, Expected<Preview, RuleError>> built_;
};

} // namespace maximin
