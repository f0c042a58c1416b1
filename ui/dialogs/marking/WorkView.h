#pragma once

#include "core/documents/ContentLine.h"
#include "core/grading/Item.h"
#include "ui/state/Computed.h"
#include "ui/state/Workspace.h"

#include <QTextBrowser>

namespace maximin {

/// A student's own document, with each claim highlighted: the pages of a PDF, or else the text and the pictures.
class WorkView : public QTextBrowser {
    Q_OBJECT

public:
    explicit WorkView(Workspace& workspace);

    /// `file` is named from `path`, which is a folder or a ZIP. The item `current` is brought into view. `share` is how
    /// far into the document the task may end.
    void showWork(const QString& path, const QString& file, std::vector<Item> items, int current, double share);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Content {
        Contents lines;
        std::vector<QImage> pages; ///< Of a PDF
        std::vector<QImage> pictures;
        std::optional<ReadError> fault;
        bool isCut = false;
    };

    [[nodiscard]] static Content read(const std::pair<QString, QString>& file, const Watch& watch);
    void refresh();
    void fill(const Content& content);
    void addPicture(QTextCursor& cursor, const QImage& picture);
    /// In the document's coordinates; empty if the claim is not in view.
    [[nodiscard]] QRectF areaOf(const Item& item) const;

    Workspace& workspace_;
    std::pair<QString, QString> file_;
    std::vector<Item> items_;
    int current_ = 0;
    double share_ = 1;
    int filledWidth_ = 0;                    ///< 0 while another file is in the view
    std::vector<std::pair<int, int>> spans_; ///< Each line's positions in the view's text
    Computed<std::pair<QString, QString>, Content> reading_{workspace_.activity, read};
};

} // namespace maximin
