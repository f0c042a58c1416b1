#include "core/documents/office/Readers.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace maximin {

namespace {

/// A notebook keeps a text as one string or as a list of lines, with the codes that colour it in a terminal.
QString notebookText(const QJsonValue& value)
{
    static const QRegularExpression colour(R"(\x1b\[[\d;]*+m)");
    QString text = value.toString();
    for (const QJsonValue line : value.toArray())
        text += line.toString();
    return tidiedSource(text).remove(colour);
}

} // namespace

void addNotebook(const QString& json, ContentsBuilder& builder, const Watch& watch)
{
    const QJsonValue cells = QJsonDocument::fromJson(json.toUtf8()).object().value("cells");
    if (!cells.isArray())
        throw ReadError{ReadCause::BrokenNotebook};
    for (const QJsonValue cell : cells.toArray()) {
        builder.startNotebookCell();
        int line = 1;
        const auto add = [&](const QJsonValue& value, bool isMarkdown) {
            watch.check();
            const QString text = notebookText(value);
            if (isMarkdown)
                addMarkdown(text, line, builder, watch);
            else
                addListing(text, line, builder);
            line += static_cast<int>(text.count(u'\n'));
        };
        add(cell["source"], cell["cell_type"] == "markdown");
        line += 2;
        // An output comes in several forms, of which Jupyter shows the richest.
        for (const QJsonValue output : cell["outputs"].toArray()) {
            const QJsonValue data = output["data"];
            const auto has = [&](const char* form) { return !data[form].isUndefined(); };
            if (const QString html = notebookText(data["text/html"]); html.contains(u"<table"))
                addHtml(html, builder, watch);
            else if (has("text/markdown") || has("text/latex"))
                add(data[has("text/markdown") ? "text/markdown" : "text/latex"], true);
            else if (has("image/png") || has("image/jpeg") || has("image/svg+xml"))
                add(QString(pictureMark), false);
            else
                add(data.isObject() ? data["text/plain"] : output["text"], false);
            line += data.isObject() ? 2 : 0;
        }
    }
}

} // namespace maximin
