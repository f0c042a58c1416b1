#pragma once

#include <exception>
#include <functional>
#include <stop_token>

namespace maximin {

/// Unwinds long work that nobody waits for any more.
struct Cancelled : std::exception {};

/// The caller's hold on long work. The default one never cancels and hears nothing.
struct Watch {
    std::stop_token stop;
    std::function<void(double)> onProgress;

    void check() const
    {
        if (stop.stop_requested())
            throw Cancelled();
    }

    /// `share` runs from 0 to 1.
    void report(double share) const
    {
        check();
        if (onProgress)
            onProgress(share);
    }

    /// For a part of the work whose own progress would mislead.
    [[nodiscard]] Watch silent() const { return {stop, {}}; }
};

} // namespace maximin
