#pragma once

#include "core/documents/ReadError.h"
#include "core/grading/Result.h"

namespace maximin {

/// One thing that a task asks for, and what is known of it in a student's work.
struct Item {
    enum class Status {
        Right,
        Wrong,
        Blank, ///< It is known to be absent
        Unseen ///< It was not found or not understood, or the work contradicts itself
    };

    Result expected;
    Status status = Status::Unseen;
    Rational share; ///< Of a wrong working, the share of its steps that are right
    QString found;  ///< As written; for an unseen item, what was doubted, if anything
    std::optional<Place> place;
    /// Of the claim, among the lines that `readContents` gives for the file. Both are 0 if there is none.
    std::size_t firstLine = 0;
    std::size_t endLine = 0;
    int weight = 1;
    bool isByInstructor = false;
    Vector numbers; ///< Those of `found`, if it is a number or a mixture
};

} // namespace maximin
