#pragma once

#include "core/grading/check/TableError.h"
#include "core/report/Voice.h"

namespace maximin {

/// The line, if there is one, and the cause.
[[nodiscard]] QString describe(const Voice& voice, const TableError& error);
[[nodiscard]] std::pair<QString, QString> placeAndReason(const Voice& voice, const TableError& passed);
/// A sentence for each of the first few, and a count of the rest.
[[nodiscard]] std::vector<Text> listPassedOver(const Voice& voice, const std::vector<TableError>& passed,
                                               std::size_t most);

} // namespace maximin
