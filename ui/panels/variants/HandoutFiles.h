#pragma once

#include "core/explain/variants/Handouts.h"
#include "core/export/Formats.h"

class QDir;

namespace maximin {

/// A set of variants, with all that is needed to write it on any thread.
struct HandoutFiles {
    Voice voice;
    VariantRequest request;
    std::vector<Variant> variants;
    KeyDetail detail;
    Format format;

    [[nodiscard]] bool wouldReplaceFilesIn(const QDir& folder) const;
    /// The error names the file and the cause. Cancelling changes no file.
    [[nodiscard]] Expected<void, QString> saveInto(const QDir& folder, const Watch& watch) const;
};

} // namespace maximin
