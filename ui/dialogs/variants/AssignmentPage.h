#pragma once

#include "core/project/Assignment.h"
#include "ui/state/Workspace.h"
#include <QCheckBox>
#include <QSpinBox>

namespace maximin {

/// Fields that edit a part of an assignment in place.
class AssignmentPage : public QWidget {
    Q_OBJECT

public:
    AssignmentPage(Workspace& workspace, Assignment& assignment) : workspace_(workspace), assignment_(assignment) {}

signals:
    void changed();
    void failed(const QString& cause);

protected:
    /// `field()` gives what the box edits.
    template <typename Field>
    [[nodiscard]] QSpinBox* makeNumber(const QString& name, int least, int most, Field field)
    {
        auto* box = new QSpinBox;
        box->setObjectName(name);
        box->setRange(least, most);
        connect(box, &QSpinBox::valueChanged, this, [this, field](int value) { edit([&] { field() = value; }); });
        showings_.emplace_back([box, field] { box->setValue(static_cast<int>(field())); });
        return box;
    }

    template <typename Field>
    [[nodiscard]] QCheckBox* makeFlag(const QString& name, const QString& words, Field field)
    {
        auto* box = new QCheckBox(words);
        box->setObjectName(name);
        connect(box, &QCheckBox::toggled, this, [this, field](bool isOn) { edit([&] { field() = isOn; }); });
        showings_.emplace_back([box, field] { box->setChecked(field()); });
        return box;
    }

    /// Does nothing while the fields are being filled.
    void edit(const std::function<void()>& change)
    {
        if (isShowing_)
            return;
        const Assignment before = assignment_;
        change();
        assignment_ = settled(std::move(assignment_), before);
        showAll();
        emit changed();
    }

    /// Another page may have changed what this one shows.
    void showEvent(QShowEvent*) override { showAll(); }

    void showAll()
    {
        isShowing_ = true;
        for (const auto& show : showings_)
            show();
        isShowing_ = false;
    }

    Workspace& workspace_;
    Assignment& assignment_;
    std::vector<std::function<void()>> showings_; ///< Each brings some fields into line with the assignment
    BackgroundWork reading_{workspace_.activity};

private:
    bool isShowing_ = false;
};

} // namespace maximin
