#include "core/documents/html/HtmlPage.h"
#include "core/documents/office/Readers.h"
#include "core/documents/text/Offsets.h"

#include <QSet>

#include <algorithm>

namespace maximin {

namespace {

bool isElement(const GumboNode& node)
{
    return node.type == GUMBO_NODE_ELEMENT || node.type == GUMBO_NODE_TEMPLATE;
}

QString attributeOf(const GumboElement& element, const char* name)
{
    const GumboAttribute* attribute = gumbo_get_attribute(&element.attributes, name);
    return attribute ? QString::fromUtf8(attribute->value) : QString();
}

int spanOf(const GumboElement& cell, const char* name)
{
    const GumboAttribute* span = gumbo_get_attribute(&cell.attributes, name);
    return span ? static_cast<int>(std::clamp(std::strtol(span->value, nullptr, 10), 1L, 65535L)) : 1;
}

/// As it is written, since Gumbo knows few of the names in equations.
QString nameOf(const GumboElement& element)
{
    const QByteArrayView tag(element.original_tag.data, static_cast<qsizetype>(element.original_tag.length));
    const auto end =
        std::find_if(tag.begin(), tag.end(), [](char each) { return each <= ' ' || each == '>' || each == '/'; });
    return QString::fromLatin1(tag.first(end - tag.begin())).mid(1);
}

bool startsEquation(const GumboElement& element)
{
    const QString name =
        element.tag == GUMBO_TAG_UNKNOWN || element.tag == GUMBO_TAG_SPAN ? nameOf(element) : QString();
    return name == HtmlPage::formula || name.toLower() == u"m:omath" || name.endsWith(u":math", Qt::CaseInsensitive);
}

/// In the order in which they show: a table's caption and head come first and its foot last, wherever they are written.
std::vector<const GumboNode*> childrenOf(const GumboElement& element)
{
    const auto* const first = reinterpret_cast<const GumboNode* const*>(element.children.data);
    std::vector<const GumboNode*> children(first, first + element.children.length);
    if (element.tag == GUMBO_TAG_TABLE) {
        std::ranges::stable_sort(children, {}, [](const GumboNode* child) {
            const GumboTag tag = isElement(*child) ? child->v.element.tag : GUMBO_TAG_UNKNOWN;
            return int{tag == GUMBO_TAG_TFOOT} - int{tag == GUMBO_TAG_THEAD} - 2 * int{tag == GUMBO_TAG_CAPTION};
        });
    }
    return children;
}

MathNode mathNodeOf(const GumboNode& node, int depth = 0)
{
    constexpr int deepest = 100;
    if (depth > deepest)
        throw ReadError{ReadCause::TooDeep};
    if (!isElement(node))
        return {{}, node.type == GUMBO_NODE_TEXT ? QString::fromUtf8(node.v.text.text) : QString()};
    const GumboElement& element = node.v.element;
    MathNode math{nameOf(element).section(u':', -1).toLower(),
                  attributeOf(element, "open") + attributeOf(element, "close")};
    if (element.tag == GUMBO_TAG_BR)
        return {{}, " "};
    if (math.name.isEmpty())
        math.name = "mrow";
    for (const GumboNode* child : childrenOf(element))
        math.add(mathNodeOf(*child, depth + 1));
    return math;
}

bool staysWithinLine(GumboTag tag)
{
    static const QSet<GumboTag> tags{GUMBO_TAG_A,    GUMBO_TAG_B,      GUMBO_TAG_I,   GUMBO_TAG_U,     GUMBO_TAG_SPAN,
                                     GUMBO_TAG_FONT, GUMBO_TAG_STRONG, GUMBO_TAG_EM,  GUMBO_TAG_SMALL, GUMBO_TAG_BIG,
                                     GUMBO_TAG_CODE, GUMBO_TAG_SUB,    GUMBO_TAG_SUP, GUMBO_TAG_VAR,   GUMBO_TAG_MARK,
                                     GUMBO_TAG_INS,  GUMBO_TAG_TT,     GUMBO_TAG_NOBR};
    return tags.contains(tag);
}

bool hides(const QString& style)
{
    static const QRegularExpression hiding(R"((?i)display\s*:\s*none|visibility\s*:\s*hidden|mso-hide\s*:\s*all)");
    return style.contains(hiding);
}

/// Those that a plain rule of the page's own style sheet hides. Wikipedia's sheet is not copied along with a table.
QSet<QString> hiddenClassesOf(const QString& html)
{
    static const QRegularExpression sheet(R"((?is)<style[^>]*+>(.*?)(?:</style|\z))");
    static const QRegularExpression conditional(R"((?is)@media[^{]*+\{(?:[^{}]*+\{[^{}]*+\})*+|/\*.*?(?:\*/|\z)|<!--)");
    static const QRegularExpression plainClass(R"((?i)^\s*\w*\.([\w-]+)\s*$)");
    QSet<QString> classes{"sortkey"};
    for (const QRegularExpressionMatch& found : sheet.globalMatch(html)) {
        for (const QString& rule : found.captured(1).remove(conditional).split(u'}', Qt::SkipEmptyParts)) {
            if (!hides(rule.section(u'{', 1)))
                continue;
            for (const QString& selector : rule.section(u'{', 0, 0).split(u','))
                classes << plainClass.match(selector).captured(1);
        }
    }
    classes.remove({});
    return classes;
}

class HtmlReader {
public:
    HtmlReader(const QString& html, ContentsBuilder& builder, bool isEquation = false)
        : html_(html), page_(html), builder_(builder), hiddenClasses_(hiddenClassesOf(html)), isEquation_(isEquation)
    {
    }

    /// Without recursion, since the tree may be deep.
    void read(const Watch& watch)
    {
        struct Step {
            const GumboNode* node;
            bool leaves;
            Look look;
        };
        std::vector<Step> steps{{&page_.root(), false, {}}};
        while (!steps.empty()) {
            watch.check();
            auto [node, leaves, look] = steps.back();
            steps.pop_back();
            builder_.setKind(look.kind);
            if (leaves) {
                if (node->v.element.tag == GUMBO_TAG_TABLE)
                    builder_.endTable();
                else if (breaksLine(node->v.element))
                    builder_.endParagraph();
            } else if (!isElement(*node)) {
                addText(*node, look);
            } else if (!inPictureOfEquation_ && enter(*node, look)) {
                steps.push_back({node, true, look});
                const auto children = childrenOf(node->v.element);
                for (auto child = children.rbegin(); child != children.rend(); ++child)
                    steps.push_back({*child, false, look});
            }
        }
    }

private:
    struct Look {
        Script script = Script::None;
        ContentKind kind = ContentKind::Paragraph;
    };

    void addText(const GumboNode& node, Look look)
    {
        static const QRegularExpression spaces(R"([ \t\r\n]{2,}|\t)");
        QString text = QString::fromUtf8(node.v.text.text);
        if (node.type == GUMBO_NODE_COMMENT)
            return readComment(text);
        if (text.startsWith(u"Version:") && text.contains(u"StartHTML"))
            return; // Windows heads its clipboard so
        if (look.kind != ContentKind::Listing)
            return builder_.addText(text.size() > 1 ? text.replace(spaces, " ") : text, look.script);
        const QStringList lines = text.split(u'\n');
        for (qsizetype k = 0; k < lines.size(); ++k) {
            if (k > 0)
                builder_.endParagraph(true);
            builder_.addText(lines[k], look.script);
        }
    }

    /// Word hides an equation from browsers in a comment, and follows it with a picture.
    void readComment(const QString& comment)
    {
        if (comment.startsWith(u"[if gte msEquation") && !isEquation_) {
            const QString equation = comment.section(u'>', 1);
            HtmlReader(equation, builder_, true).read({});
        } else if (comment.startsWith(u"[if !msEquation") || comment.startsWith(u"[endif]")) {
            inPictureOfEquation_ = comment.startsWith(u"[if");
        }
    }

    [[nodiscard]] bool isHidden(const GumboElement& element) const
    {
        static const QSet<GumboTag> unseen{GUMBO_TAG_SCRIPT, GUMBO_TAG_STYLE, GUMBO_TAG_TITLE, GUMBO_TAG_TEMPLATE};
        if (unseen.contains(element.tag))
            return true;
        if (element.attributes.length == 0)
            return false;
        const QStringList classes = attributeOf(element, "class").split(u' ');
        // A page keeps its MathML for screen readers, and shows a picture or a heap of spans in its place.
        if (classes.contains(u"mwe-math-mathml-a11y"))
            return false;
        return gumbo_get_attribute(&element.attributes, "hidden") || hides(attributeOf(element, "style")) ||
               std::ranges::any_of(classes, [&](const QString& name) {
                   return hiddenClasses_.contains(name) || name == u"katex-html" ||
                          name.startsWith(u"mwe-math-fallback");
               });
    }

    /// Whether the content of the element is to be read.
    bool enter(const GumboNode& node, Look& look)
    {
        static const QSet<GumboTag> unreadable{GUMBO_TAG_IMG, GUMBO_TAG_S, GUMBO_TAG_DEL, GUMBO_TAG_STRIKE};
        static const QRegularExpression position(R"((?i)vertical-align\s*:\s*(super|sub))");
        const GumboElement& element = node.v.element;
        if (isHidden(element)) {
            // An unseen cell still takes its place in the row.
            if (element.tag == GUMBO_TAG_TD && attributeOf(element, "style").contains(u"visibility"))
                builder_.startCell();
            return false;
        }
        if (unreadable.contains(element.tag) || attributeOf(element, "style").contains(u"line-through")) {
            if (element.tag == GUMBO_TAG_TD)
                builder_.startCell();
            if (element.tag == GUMBO_TAG_IMG || nameOf(element) == HtmlPage::picture)
                builder_.addPicture();
            else
                builder_.addUnreadable();
            return false;
        }
        if (startsEquation(element)) {
            builder_.addEquation(linearText(mathNodeOf(node)));
            if (attributeOf(element, "display") == u"block")
                builder_.endParagraph();
            return false;
        }

        if (element.tag == GUMBO_TAG_TABLE)
            startTable(node);
        else if (element.tag == GUMBO_TAG_TR)
            builder_.startRow();
        else if (element.tag == GUMBO_TAG_TD || element.tag == GUMBO_TAG_TH)
            builder_.startCell({spanOf(element, "colspan"), spanOf(element, "rowspan")});
        else if (element.tag == GUMBO_TAG_SUP || element.tag == GUMBO_TAG_SUB)
            look.script = element.tag == GUMBO_TAG_SUP ? Script::Super : Script::Sub;
        else if (element.tag == GUMBO_TAG_SPAN && element.attributes.length > 0)
            look.script = std::max(look.script, scriptNamed(position.match(attributeOf(element, "style")).captured(1)));
        else if (breaksLine(element))
            builder_.endParagraph();
        if (element.tag == GUMBO_TAG_PRE || (element.tag >= GUMBO_TAG_H1 && element.tag <= GUMBO_TAG_H6))
            look.kind = element.tag == GUMBO_TAG_PRE ? ContentKind::Listing : ContentKind::Heading;
        return true;
    }

    [[nodiscard]] bool breaksLine(const GumboElement& element) const
    {
        return !isEquation_ && !staysWithinLine(element.tag);
    }

    void startTable(const GumboNode& node)
    {
        // Without its end tag, only another table or the end of the text closes it.
        const GumboElement& table = node.v.element;
        const bool isLast = node.index_within_parent + 1 == node.parent->v.element.children.length;
        if (table.original_end_tag.length == 0 && isLast && page_.offsetOf(table) >= 0)
            refuseAt(html_, page_.offsetOf(table), ReadCause::Unclosed, u"<table>");
        builder_.startTable();
    }

    QStringView html_;
    HtmlPage page_;
    ContentsBuilder& builder_;
    QSet<QString> hiddenClasses_;
    bool isEquation_;
    bool inPictureOfEquation_ = false;
};

} // namespace

void addHtml(const QString& html, ContentsBuilder& builder, const Watch& watch)
{
    HtmlReader(html, builder).read(watch);
}

} // namespace maximin
