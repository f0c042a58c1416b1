#pragma once

#include "core/export/Formats.h"

class QWidget;

namespace maximin {

/// Opens a save dialog with a filter for each format that `suits`. A typed extension outweighs the filter.
void askForFormat(QWidget* parent, const QString& folder, const QString& title, const QString& name,
                  const std::function<bool(const Format&)>& suits,
                  const std::function<void(const QString& path, const Format&)>& take);

} // namespace maximin
