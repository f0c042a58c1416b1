#pragma once

#include "core/documents/archive/TextStyles.h"

#include <QHash>

#include <array>

namespace maximin {

/// The numbers that Word puts before headings and the items of lists. The text of a document does not hold them.
class WordNumbering {
public:
    struct Item {
        int list = -1; ///< 0 is no list, and −1 that of the style
        int level = -1;
    };

    /// `path` is that of the document's main part. The rest of each style goes to `styles`.
    WordNumbering(Archive& archive, const QString& path, TextStyles& styles);

    /// Heeds the element that has just started, if it puts a paragraph into a list.
    static void note(const XmlPart& part, Item& item);
    /// Counts a paragraph, and gives its number as it shows: "2.1", "Вариант 3", "б)", or a dash.
    [[nodiscard]] QString next(const QString& style, Item item);

private:
    static constexpr int levels = 9;
    struct Level {
        QString pattern;
        QString format;
        int start = 1;
        int count = 0;
    };

    void readStyles(Archive& archive, const QString& path, TextStyles& styles);
    void readLists(Archive& archive, const QString& path);

    QHash<QString, Item> itemOfStyle_;
    QHash<int, std::array<Level, levels>> lists_;
};

} // namespace maximin
