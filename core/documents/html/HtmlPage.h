#pragma once

#include <QString>

#include <gumbo.h>

#include <memory_resource>

namespace maximin {

/// The tree that Gumbo makes of a page, or of rows alone. Throws a `ReadError` for a page too large or too deep.
class HtmlPage {
public:
    /// How <svg> and <math> are spelled in the tree. The capitals tell them from a true <del> and <span>.
    static constexpr QLatin1StringView picture{"dEl"}, formula{"sPaN"};

    explicit HtmlPage(const QString& html);

    [[nodiscard]] const GumboNode& root() const { return *root_; }
    /// Where an element starts in the page; negative for the table put around rows alone.
    [[nodiscard]] qsizetype offsetOf(const GumboElement& element) const
    {
        return QString::fromUtf8(utf8_.left(element.start_pos.offset)).size() - added_;
    }

private:
    static void* allocate(void* page, std::size_t bytes);

    QByteArray utf8_;
    qsizetype added_ = 0; ///< Characters put before the page
    /// Holds the tree, which Gumbo itself would free by recursion.
    std::pmr::monotonic_buffer_resource memory_;
    std::size_t allocated_ = 0;
    const GumboNode* root_ = nullptr;
};

} // namespace maximin
