#include "ui/shell/Theme.h"

#include "core/render/Colors.h"
#include "ui/shell/Fitting.h"
#include "ui/shell/OutlinedStyle.h"
#include "ui/widgets/Controls.h"

#include <QApplication>
#include <QFontDatabase>
#include <QFontInfo>
#include <QLibraryInfo>
#include <QPalette>
#include <QToolTip>

#include <algorithm>
#include <utility>

namespace maximin {

namespace {

/// For what is disabled.
QColor faintInk(const Colors& colors)
{
    return colors.wash(colors.ink, 0.42);
}

QFont readableFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::GeneralFont);
    // DejaVu, the fallback of a bare Linux desktop, is too wide for tables.
    if (QFontInfo(font).family().startsWith("DejaVu") && QFontDatabase::hasFamily("Liberation Sans"))
        font.setFamily("Liberation Sans");
    font.setPointSizeF(std::max(font.pointSizeF(), usualPoints));
    return font;
}

QString styleSheet(const Colors& colors)
{
    return QString(R"(
        QToolBar { border: none; border-bottom: 1px solid {rule}; padding: 2px 6px; spacing: 2px; }
        QToolBar::separator { background: {rule}; width: 1px; margin: 5px; }
        QToolButton { border: 1px solid {edge}; border-radius: 5px; padding: 3px 6px; background: {paper}; }
        QToolButton[autoRaise="true"] { border-color: transparent; background: transparent; padding: 3px; }
        QToolButton[popupMode="1"] { padding-right: 18px; }
        QToolButton::menu-button { border: none; border-left: 1px solid {rule}; width: 15px; }
        QToolButton::menu-indicator { image: none; }
        QPushButton::menu-indicator { image: none; width: 0; }
        QToolButton:hover { background: {hover}; }
        QToolButton:checked, QToolButton:pressed { background: {pressed}; border-color: {accent}; }
        QToolButton:focus { border-color: {accent}; }
        QToolButton[primary="true"] { background: {accent}; border-color: {accent}; color: {paper};
                                      font-weight: bold; padding: 3px 16px; }
        QToolButton[primary="true"]:focus, QToolButton[primary="true"]:hover { border-color: {ink}; }
        QToolButton[primary="true"]:disabled { background: transparent; border-color: {rule}; color: {faint}; }
        QPushButton { border: 1px solid {edge}; border-radius: 5px; padding: 4px 11px; background: {paper}; outline: none; }
        QPushButton:hover, QPushButton:default { background: {hover}; }
        QPushButton:default { border-color: {accent}; }
        QPushButton:focus, QPushButton:pressed { background: {pressed}; border: 2px solid {accent}; padding: 3px 10px; }
        QPushButton:disabled { background: transparent; border-color: {rule}; }
        QTabWidget::pane { border: 1px solid {rule}; background: {paper}; top: -1px; }
        QTabBar::tab { padding: 6px 7px; border: 1px solid transparent; color: {muted};
                       border-top-left-radius: 6px; border-top-right-radius: 6px; }
        QTabBar QToolButton { padding: 0; }
        QTabBar::tear { width: 0; image: none; }
        QTabBar::tab:hover { color: {ink}; }
        QTabBar::tab:selected { background: {paper}; color: {ink}; border-color: {rule}; border-bottom-color: {paper}; }
        QTableView { border: 1px solid {rule}; background: {paper}; }
        QTreeView { border: 1px solid {rule}; }
        QHeaderView::section { background: {heading}; border: none; padding: 2px 6px; }
        QScrollBar { background: transparent; border: none; width: 12px; height: 12px; }
        QScrollBar::handle { background: {edge}; border-radius: 3px; margin: 3px; }
        QScrollBar::handle:vertical { min-height: 30px; }
        QScrollBar::handle:horizontal { min-width: 30px; }
        QScrollBar::handle:hover { background: {muted}; }
        QScrollBar::handle:disabled, QScrollBar::add-page, QScrollBar::sub-page { background: none; }
        QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
        QAbstractScrollArea::corner { border: none; }
        QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
        QSplitter::handle { background: transparent; }
        QSplitter::handle:hover { background: {hover}; }
    )")
        .replace("{paper}", colors.paper.name())
        .replace("{ink}", colors.ink.name())
        .replace("{muted}", colors.muted.name())
        .replace("{faint}", faintInk(colors).name())
        .replace("{heading}", colors.heading.name())
        .replace("{rule}", colors.rule.name())
        .replace("{edge}", colors.wash(colors.muted, 0.42).name())
        .replace("{accent}", colors.playerA.name())
        .replace("{hover}", colors.wash(colors.playerA, 0.08).name())
        .replace("{pressed}", colors.wash(colors.playerA, 0.16).name());
}

QPalette paletteOf(bool dark)
{
    const QColor window(dark ? 0x23272f : 0xf5f6f9);
    QPalette palette(QColor(dark ? 0x22262e : 0xefefef), window);
    palette.setColor(QPalette::Base, dark ? QColor(0x191c22) : Colors().paper);
    palette.setColor(QPalette::Text, dark ? QColor(0xe4e7ec) : Colors().ink);
    const Colors colors = Colors::of(palette);
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colors.ink);
        palette.setColor(QPalette::Disabled, role, faintInk(colors));
    }
    const std::pair<QPalette::ColorRole, QColor> shades[] = {{QPalette::AlternateBase, colors.heading},
                                                             {QPalette::ToolTipBase, colors.highlight},
                                                             {QPalette::PlaceholderText, colors.wash(colors.ink, 0.55)},
                                                             {QPalette::Highlight, colors.playerA},
                                                             {QPalette::HighlightedText, colors.paper},
                                                             {QPalette::Link, colors.playerA},
                                                             {QPalette::LinkVisited, colors.playerA},
                                                             {QPalette::Mid, colors.wash(colors.ink, 0.3)}};
    for (const auto& [role, color] : shades)
        palette.setColor(role, color);
    // Fusion embosses disabled text in this colour.
    palette.setColor(QPalette::Disabled, QPalette::Light, Qt::transparent);
    return palette;
}

} // namespace

void applyTheme()
{
    QApplication::setStyle(new OutlinedStyle);
    QApplication::setFont(readableFont());
    QApplication::setWindowIcon(icon("maximin"));
    applyAppearance(Appearance::System);
    keepDialogsOnScreen(*qApp);
}

void applyAppearance(Appearance appearance)
{
    // Styled widgets keep the palette under which they were polished.
    qApp->setStyleSheet({});
    if (appearance != Appearance::System) {
        QApplication::setPalette(paletteOf(appearance == Appearance::Dark));
    } else {
        // A palette that sets nothing gives way to the system's.
        QApplication::setPalette(QPalette());
        QPalette system = QApplication::palette();
        // A dark desktop may leave this one black.
        system.setColor(QPalette::PlaceholderText, Colors::of(system).muted);
        QApplication::setPalette(system.color(QPalette::Base) == Qt::white ? paletteOf(false) : system);
    }
    QToolTip::setPalette(QApplication::palette());
    qApp->setStyleSheet(styleSheet(Colors::of(QApplication::palette())));
}

void applyZoom(int percent)
{
    QFont font = readableFont();
    font.setPointSizeF(font.pointSizeF() * percent / 100);
    if (font == QApplication::font())
        return;
    QApplication::setFont(font);
    // Styled widgets take a new font only when they are polished again. Setting one sheet over another would make
    // Qt walk a cache that may hold widgets long gone.
    const QString sheet = qApp->styleSheet();
    qApp->setStyleSheet({});
    qApp->setStyleSheet(sheet);
}

void Translators::use(Language language)
{
    const auto install = [](QTranslator& translator, const QString& file) {
        QCoreApplication::removeTranslator(&translator);
        if (translator.load(file))
            QCoreApplication::installTranslator(&translator);
    };
    install(ours_, cataloguePath(language));
    install(qts_, QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + codeOf(language));
    QLocale::setDefault(QLocale(codeOf(language)));
}

} // namespace maximin
