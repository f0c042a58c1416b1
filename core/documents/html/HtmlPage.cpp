#include "core/documents/html/HtmlPage.h"

#include "core/documents/text/Offsets.h"
#include "core/math/Limits.h"

#include <QRegularExpression>
#include <QSet>

namespace maximin {

namespace {

/// Gumbo 0.10.1 crashes on SVG and MathML that are mixed up with a table, as in <table><math><td><mo><select></table>.
/// So they get ordinary names, and their empty elements, which HTML would leave open, become line breaks. Every
/// character keeps its place.
QString madeSafeForGumbo(QString html)
{
    static const QRegularExpression picture(R"((?i)</?\Ksvg\b)");
    static const QRegularExpression formula(R"((?i)</?\Kmath\b)");
    static const QRegularExpression emptyElement(R"((?i)<(?!img|table)[a-z][\w:]{2}(?=[^<>]*+(?<=/)>))");
    // Gumbo lets a character's number overflow, which can cut a payoff short.
    static const QRegularExpression hugeReference(R"((?i)&#(?=x?0*+[\da-f]{8}))");
    html.replace(picture, HtmlPage::picture).replace(formula, HtmlPage::formula);
    return html.replace(emptyElement, "<br ").replace(hugeReference, "&?");
}

bool hasTooManyAttributes(QStringView tag)
{
    constexpr int most = 1000;
    static const QRegularExpression attribute(R"([^\s/=]++(?:=(?:"[^"]*+|'[^']*+|\S*+))?)");
    int found = 0;
    if (tag.size() > most) {
        for (auto each = attribute.globalMatch(tag); each.hasNext() && found <= most; each.next())
            ++found;
    }
    return found > most;
}

/// Gumbo's time grows as the square of the nesting and of a tag's attributes, and it has no limits of its own.
/// Here an element stays open until its own end tag comes in turn, or its cell ends.
void refuseOversized(const QString& html)
{
    constexpr std::size_t deepest = 2000;
    static const QRegularExpression markup(
        R"((?is)<!--.*?(?:-->|\z)|<script\b.*?(?:</script|\z)|<(/?)([a-z][^\s/>]*+)[^>]*+)");
    static const QSet<QString> needNoEnd{"a",  "area",  "br",     "col",   "colgroup", "dd",    "dt",
                                         "hr", "img",   "input",  "li",    "link",     "meta",  "option",
                                         "p",  "param", "source", "tbody", "tfoot",    "thead", "wbr"};
    std::vector<QString> open;
    int cells = 0;
    for (const QRegularExpressionMatch& tag : markup.globalMatch(html)) {
        const QString name = tag.captured(2).toLower();
        if (name.isEmpty())
            continue;
        const bool ends = tag.capturedLength(1) > 0;
        const bool isCell = name == u"td" || name == u"th";
        const bool endsCell = isCell || name == u"tr" || (ends && name == u"table");
        while (endsCell && !open.empty() && open.back() != u"table")
            open.pop_back();
        if (ends && !open.empty() && open.back() == name)
            open.pop_back();
        else if (!ends && !endsCell && !needNoEnd.contains(name))
            open.push_back(name);
        if (open.size() > deepest || hasTooManyAttributes(tag.capturedView()))
            refuseAt(html, tag.capturedStart(), ReadCause::Unexpected, QString(u'<' + name.left(20) + u'>'));
        if (isCell && !ends && ++cells > limits::cells)
            refuseAt(html, tag.capturedStart(), ReadCause::TooManyStrategies);
    }
}

} // namespace

HtmlPage::HtmlPage(const QString& html)
{
    const QString plain = madeSafeForGumbo(html);
    refuseOversized(plain);
    // A fragment on the clipboard may be rows alone, which HTML ignores outside a table.
    static const QRegularExpression tableOrCell(R"((?is)<!--.*?(?:-->|\z)(*SKIP)(*FAIL)|<(?:(table)|t[dh])[\s>])");
    const QRegularExpressionMatch first = tableOrCell.match(plain);
    const QByteArray opening = first.hasMatch() && !first.hasCaptured(1) ? "<table>" : "";
    utf8_ = opening + plain.toUtf8();
    added_ = opening.size();

    GumboOptions options = kGumboDefaultOptions;
    options.allocator = allocate;
    options.deallocator = [](void*, void*) {};
    options.userdata = this;
    // Each error would keep a copy of all the open tags.
    options.max_errors = 0;
    root_ = gumbo_parse_with_options(&options, utf8_.constData(), utf8_.size())->root;
}

void* HtmlPage::allocate(void* page, std::size_t bytes)
{
    // The largest game takes a sixth of this as bare cells, and a third as a spreadsheet writes them.
    constexpr std::size_t most = std::size_t{2} << 30;
    auto& self = *static_cast<HtmlPage*>(page);
    self.allocated_ += bytes;
    // Gumbo cannot be told of a failure, but it holds nothing except this memory.
    if (self.allocated_ > most)
        throw ReadError{ReadCause::TooManyStrategies};
    return self.memory_.allocate(std::max<std::size_t>(bytes, 1), alignof(void*));
}

} // namespace maximin
