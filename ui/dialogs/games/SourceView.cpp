#include "ui/dialogs/games/SourceView.h"

#include "core/documents/pdf/Pdf.h"
#include "core/render/Colors.h"

#include <QPainter>
#include <QScrollBar>

namespace maximin {

namespace {

constexpr int pageDpi = 144;
constexpr double pointsInInch = 72;

QImage drawnPage(const std::pair<QByteArray, int>& page, const Watch&)
{
    const PagePicture picture = pictureOfPage(page.first, page.second, pageDpi);
    return QImage(reinterpret_cast<const uchar*>(picture.bytes.constData()), picture.width, picture.height,
                  QImage::Format_ARGB32)
        .copy();
}

} // namespace

SourceView::SourceView(Workspace& workspace, QByteArray bytes)
    : bytes_(std::move(bytes)), label_(new QLabel), drawing_(workspace.activity, drawnPage)
{
    setAccessibleName(tr("The place in the document"));
    label_->setObjectName("source");
    label_->setTextFormat(Qt::PlainText);
    label_->setWordWrap(true);
    label_->setAlignment(Qt::AlignTop);
    label_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setWidget(label_);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&drawing_, &BackgroundWork::stateChanged, this, &SourceView::refresh);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, &SourceView::scrollToBlock);
}

void SourceView::showPlaceOf(const Candidate& candidate)
{
    page_ = candidate.place.page;
    box_ = candidate.box;
    words_ = candidate.before.trimmed();
    // The cells of a block that was passed over are in view below, as they stand.
    if (candidate.task) {
        for (const QStringList& row : candidate.cells)
            words_ += u'\n' + row.join(u'\t');
    }
    words_ = words_.trimmed();
    setVisible(page_ > 0 || !words_.isEmpty());
    refresh();
}

void SourceView::resizeEvent(QResizeEvent* event)
{
    QScrollArea::resizeEvent(event);
    refresh();
}

void SourceView::refresh()
{
    const QImage* page = page_ > 0 ? drawing_.of({bytes_, page_}) : nullptr;
    const bool isDrawn = page && !page->isNull();
    label_->setMargin(isDrawn ? 0 : 6);
    if (!isDrawn)
        return label_->setText(words_);
    // Its width allows for the scroll bar, so that the bar's coming changes nothing.
    const int room = std::max(1, width() - 2 * frameWidth() - verticalScrollBar()->sizeHint().width());
    QPixmap picture =
        QPixmap::fromImage(page->scaledToWidth(qRound(room * devicePixelRatio()), Qt::SmoothTransformation));
    picture.setDevicePixelRatio(devicePixelRatio());
    const double scale = room * (pageDpi / pointsInInch) / page->width();
    frame_ = QRectF(box_.topLeft() * scale, box_.size() * scale).adjusted(-4, -3, 4, 3);
    if (QPainter painter(&picture); !box_.isEmpty()) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(Colors().playerA, 2));
        painter.drawRoundedRect(frame_, 3, 3);
    }
    label_->setPixmap(picture);
    scrollToBlock();
}

void SourceView::scrollToBlock()
{
    verticalScrollBar()->setValue(
        page_ > 0 ? qRound(std::min(frame_.top() - 10, frame_.center().y() - viewport()->height() / 2.0)) : 0);
}

} // namespace maximin
