#pragma once

#include <QString>

namespace maximin {

enum class Script : std::uint8_t { None, Sub, Super };

/// Adds a run of text so that 10² cannot pass for 102, nor 10₂ for 102, while A₁ is plain A1.
/// `last` is the script of the run before it, and is brought up to date.
void appendRun(QString& text, QStringView run, Script script, Script& last);

/// By Office's "superscript" or OpenDocument's "super 58%" and "-33% 58%".
[[nodiscard]] Script scriptNamed(QStringView position);

} // namespace maximin
