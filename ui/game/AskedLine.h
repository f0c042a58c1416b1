#pragma once

#include "ui/widgets/Panel.h"

#include <set>

namespace maximin {

class TextLabel;
struct Method;

/// Says what the task asks and opens the choice. It also offers to add a method that the user steps through.
class AskedLine : public Panel {
    Q_OBJECT

public:
    explicit AskedLine(Workspace& workspace, QWidget* parent = nullptr);

    [[nodiscard]] QAction* action() const { return choose_; }

protected:
    void retranslate() override;
    void refresh() override;

private:
    /// A method on a tab, and how far the user has stepped through it.
    struct Stepping {
        QString method;
        std::optional<std::int64_t> step;
    };

    [[nodiscard]] Stepping stepping() const;
    void offer(const Method& method);
    void keepGoalReached(const Project& before);

    QAction* choose_;
    TextLabel* brief_;
    Stepping last_;
    std::set<std::pair<int, QString>> offered_; ///< A task's id and a method
};

} // namespace maximin
