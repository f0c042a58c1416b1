#pragma once

#include "core/games/ImportedGame.h"
#include "ui/state/Computed.h"
#include "ui/state/Workspace.h"

#include <QLabel>
#include <QScrollArea>

namespace maximin {

/// Where a block stands in its document: the page of a PDF with the block framed, or else its text.
class SourceView : public QScrollArea {
    Q_OBJECT

public:
    SourceView(Workspace& workspace, QByteArray bytes);

    void showPlaceOf(const Candidate& candidate);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void scrollToBlock();

    QByteArray bytes_;
    int page_ = 0;
    QRectF box_;
    QRectF frame_; ///< Of the block, on the picture
    QString words_;
    QLabel* label_;
    Computed<std::pair<QByteArray, int>, QImage> drawing_;
};

} // namespace maximin
