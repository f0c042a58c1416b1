#include "ui/dialogs/marking/WorkView.h"

#include "core/documents/archive/Zip.h"
#include "core/documents/contents/Contents.h"
#include "core/documents/pdf/Pdf.h"
#include "core/explain/messages/Messages.h"
#include "core/grading/marking/WorkFiles.h"
#include "core/project/file/ProjectFile.h"
#include "ui/dialogs/marking/ItemsModel.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QScrollBar>
#include <QTextTable>

namespace maximin {

namespace {

// The text is laid out on the GUI thread, and each picture takes megabytes.
constexpr std::size_t mostLinesShown = 1500;
constexpr int mostCellsShown = 30;
constexpr std::size_t mostPicturesShown = 30;
constexpr int widestPicture = 800;
constexpr double workDpi = 96;
constexpr double workPointsInInch = 72;

std::vector<QImage> picturesIn(const QByteArray& bytes, const Watch& watch)
{
    const Zip archive{QByteArrayView(bytes)};
    std::vector<QImage> pictures;
    for (std::int64_t k = 0; k < archive.count() && pictures.size() < mostPicturesShown; ++k) {
        watch.check();
        if (const QString name = archive.name(k); !name.contains("/media/") && !name.startsWith("Pictures/"))
            continue;
        if (const QImage picture = QImage::fromData(archive.unpacked(k).value_or(QByteArray())); !picture.isNull())
            pictures.push_back(picture.width() > widestPicture
                                   ? picture.scaledToWidth(widestPicture, Qt::SmoothTransformation)
                                   : picture);
    }
    return pictures;
}

/// Without their blank sides, the pages' type is half as large again. The lines' boxes move with them.
void cropMargins(std::vector<QImage>& pages, Contents& lines)
{
    constexpr int paper = 240;
    constexpr int gap = 10;
    int left = std::numeric_limits<int>::max();
    int right = 0;
    for (const QImage& page : pages) {
        for (int y = 0; y < page.height(); y += 2) {
            const std::span row(reinterpret_cast<const QRgb*>(page.constScanLine(y)), page.width());
            const auto isInk = [](QRgb pixel) { return qGray(pixel) < paper; };
            left = std::min(left, static_cast<int>(std::find_if(row.begin(), row.end(), isInk) - row.begin()));
            right = std::max(right, static_cast<int>(row.rend() - std::find_if(row.rbegin(), row.rend(), isInk)));
        }
    }
    if (left >= right)
        return;
    left = std::max(0, left - gap);
    for (QImage& page : pages)
        page = page.copy(QRect(left, 0, right + gap - left, page.height()) & page.rect());
    for (ContentLine& line : lines)
        line.box.translate(-left * workPointsInInch / workDpi, 0);
}

/// All that a student can have typed into a project.
Contents conclusionsOf(const Project& project)
{
    Contents lines;
    for (const Task& task : project.tasks)
        lines.push_back({task.conclusions});
    lines.push_back({project.report.conclusion});
    std::erase_if(lines, [](const ContentLine& line) { return line.text.isEmpty(); });
    return lines;
}

} // namespace

WorkView::WorkView(Workspace& workspace) : workspace_(workspace)
{
    setObjectName("workView");
    setAccessibleName(tr("The student’s work"));
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setWordWrapMode(QTextOption::WordWrap);
    connect(&reading_, &BackgroundWork::stateChanged, this, &WorkView::refresh);
}

WorkView::Content WorkView::read(const std::pair<QString, QString>& file, const Watch& watch)
{
    const auto bytes = readWorkFile(file.first, file.second);
    if (!bytes)
        return {.fault = bytes.error()};
    const IdentifiedFile identified = identify(*bytes);
    if (const auto project = identified.format == FileFormat::Json ? readProject(*bytes) : failure(ReadError()))
        return {.lines = conclusionsOf(*project)};
    auto lines = readContents(identified, watch);
    Content content{.lines = lines.value_or(Contents()), .pictures = picturesIn(*bytes, watch)};
    while (identified.format == FileFormat::Pdf && content.pages.size() < mostPicturesShown) {
        watch.check();
        const PagePicture page = pictureOfPage(*bytes, static_cast<int>(content.pages.size()) + 1, workDpi);
        if (page.bytes.isEmpty())
            break;
        content.pages.push_back(QImage(reinterpret_cast<const uchar*>(page.bytes.constData()), page.width, page.height,
                                       QImage::Format_ARGB32)
                                    .copy());
    }
    cropMargins(content.pages, content.lines);
    // A photograph of a notebook's page is a work too.
    if (const QImage photo = identified.format == FileFormat::Binary ? QImage::fromData(*bytes) : QImage();
        !photo.isNull())
        content.pictures = {photo.scaledToWidth(widestPicture, Qt::SmoothTransformation)};
    if (!lines && content.pages.empty() && content.pictures.empty())
        content.fault = lines.error();
    content.isCut =
        content.pages.empty() ? content.lines.size() > mostLinesShown : content.pages.size() == mostPicturesShown;
    return content;
}

void WorkView::showWork(const QString& path, const QString& file, std::vector<Item> items, int current, double share)
{
    if (std::exchange(file_, {path, file}) != std::pair(path, file))
        filledWidth_ = 0;
    items_ = std::move(items);
    current_ = current;
    share_ = share;
    refresh();
}

void WorkView::resizeEvent(QResizeEvent* event)
{
    QTextBrowser::resizeEvent(event);
    refresh();
}

void WorkView::refresh()
{
    const Content* content = file_.second.isEmpty() ? nullptr : reading_.of(file_);
    setPlaceholderText(content ? tr("This file holds no text of the student’s own.") : QString());
    if (!content) {
        filledWidth_ = 0;
        return clear();
    }
    if (std::exchange(filledWidth_, viewport()->width()) != viewport()->width())
        fill(*content);
    // What was not found most likely stands near what was, or else at the end of its task.
    QRectF area = current_ < std::ssize(items_) ? areaOf(items_[current_]) : QRectF();
    for (auto other = items_.rbegin(); area.isEmpty() && other != items_.rend(); ++other)
        area = areaOf(*other);
    verticalScrollBar()->setValue(qRound(area.isEmpty() ? share_ * document()->size().height() - viewport()->height()
                                                        : area.top() - viewport()->height() / 3.0));
    viewport()->update();
}

void WorkView::addPicture(QTextCursor& cursor, const QImage& picture)
{
    const int room = std::max(1, viewport()->width() - qCeil(2 * document()->documentMargin()));
    QImage fitted =
        picture.scaledToWidth(qRound(std::min(room, picture.width()) * devicePixelRatio()), Qt::SmoothTransformation);
    fitted.setDevicePixelRatio(devicePixelRatio());
    cursor.insertImage(fitted);
    cursor.insertBlock();
}

void WorkView::fill(const Content& content)
{
    clear();
    spans_.clear();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    if (content.fault)
        cursor.insertText(describe(workspace_.voice(), *content.fault));
    QTextTableFormat grid;
    grid.setCellSpacing(0);
    grid.setBorder(0.5);
    grid.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    grid.setBorderBrush(Colors::of(palette()).rule);
    grid.setCellPadding(3);
    const ContentLines lines =
        ContentLines(content.lines).first(content.pages.empty() ? std::min(content.lines.size(), mostLinesShown) : 0);
    for (const ContentLines rows : blocksOf(lines)) {
        const int columns = std::min(mostCellsShown, std::ranges::max(rows, {}, &ContentLine::cellCount).cellCount());
        QTextTable* table = rows.front().isRow()
                                ? cursor.insertTable(static_cast<int>(rows.size()), std::max(1, columns), grid)
                                : nullptr;
        spans_.resize(rows.data() - lines.data());
        for (int row = 0; row < std::ssize(rows); ++row) {
            for (const CellNote& note : rows[row].notes) {
                if (table && note.kind == CellNote::Kind::Merged && note.cell < columns)
                    table->mergeCells(row, note.cell, 1, std::min(note.span.width(), columns - note.cell));
            }
            const int start = table ? table->cellAt(row, 0).firstPosition() : cursor.position();
            for (int column = 0; table && column < columns; ++column) {
                cursor = table->cellAt(row, column).lastCursorPosition();
                cursor.insertText(rows[row].cell(column).toString());
            }
            if (!table)
                cursor.insertText(rows[row].text);
            spans_.emplace_back(start, cursor.position());
            if (!table)
                cursor.insertBlock();
        }
        cursor.movePosition(QTextCursor::End);
    }
    for (const std::vector<QImage>* pictures : {&content.pages, &content.pictures}) {
        for (const QImage& picture : *pictures)
            addPicture(cursor, picture);
    }
    if (content.isCut)
        cursor.insertText(tr("The work is longer. Open its file to see the rest."));
    cursor.endEditBlock();
}

QRectF WorkView::areaOf(const Item& item) const
{
    const Content* content = reading_.known(file_);
    if (!content || filledWidth_ == 0 || item.firstLine >= item.endLine || item.endLine > content->lines.size())
        return {};
    const auto boundsOf = [this](const QTextBlock& block) {
        return document()->documentLayout()->blockBoundingRect(block);
    };
    QRectF area;
    for (std::size_t line = item.firstLine; line < item.endLine; ++line) {
        const ContentLine& shown = content->lines[line];
        if (const int page = shown.place.page - 1; page >= 0 && page < std::ssize(content->pages)) {
            const QRectF sheet = boundsOf(document()->findBlockByNumber(page));
            const double scale =
                workDpi / workPointsInInch *
                std::min(1.0, (viewport()->width() - 2 * document()->documentMargin()) / content->pages[page].width());
            area |= QRectF(sheet.topLeft() + shown.box.topLeft() * scale, shown.box.size() * scale);
        } else if (line < spans_.size()) {
            area |= boundsOf(document()->findBlock(spans_[line].first)) |
                    boundsOf(document()->findBlock(spans_[line].second));
        }
    }
    return area;
}

void WorkView::paintEvent(QPaintEvent* event)
{
    QTextBrowser::paintEvent(event);
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(-horizontalScrollBar()->value(), -verticalScrollBar()->value());
    for (int k = 0; k < std::ssize(items_); ++k) {
        QColor color = Colors::of(palette())[toneOf(items_[k].status)];
        painter.setPen(k == current_ ? QPen(color, 2) : QPen(Qt::NoPen));
        color.setAlphaF(0.07F);
        painter.setBrush(color);
        if (const QRectF area = areaOf(items_[k]); !area.isEmpty())
            painter.drawRoundedRect(area.adjusted(-2, -1, 2, 1), 3, 3);
    }
}

} // namespace maximin
