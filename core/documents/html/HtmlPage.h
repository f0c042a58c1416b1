#pragma once

#include <QString>

#include <gumbo.h>

#include <memory_resource>

namespace maximin {

/// The tree that Gumbo makes of a page, or of rows alone. Throws a `ReadError` for a page too large or too deep.
class HtmlPage {
public:
    explicit HtmlPage(const QString& html);

    [[nodiscard]] const GumboNode& root() const { return *root_; }
    /// Where a byte of a node's original text stands in the page; negative for the table put around rows alone.
    /// It is quick for bytes that are asked for in order.
    [[nodiscard]] qsizetype offsetOf(const char* byte);

private:
    static void* allocate(void* page, std::size_t bytes);

    QByteArray utf8_;
    /// Holds the tree, which Gumbo itself would free by recursion.
    std::pmr::monotonic_buffer_resource memory_;
    std::size_t allocated_ = 0;
    const GumboNode* root_ = nullptr;
    const char* lastByte_ = nullptr;
    qsizetype lastOffset_ = 0;
};

} // namespace maximin
