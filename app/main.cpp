#include "ui/shell/MainWindow.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QMessageBox>
#include <QStandardPaths>

#include <clocale>
#include <cstdio>

#ifdef Q_OS_WIN
#include <io.h>
#endif

namespace maximin {

namespace {

QString usage(const Voice& voice)
{
    return voice.say("Usage: maximin [FILE] [--lang ru|en]\nOpens the window, with the game from FILE if one is given.")
        .plain();
}

void tell(std::FILE* stream, const QString& text)
{
#ifdef Q_OS_WIN
    // A program with windows gets no console there, only a stream that was redirected.
    if (_fileno(stream) < 0 || _get_osfhandle(_fileno(stream)) <= 0 || _isatty(_fileno(stream))) {
        QMessageBox::information(nullptr, "Maximin", text);
        return;
    }
#endif
    std::fprintf(stream, "%s\n", qUtf8Printable(text));
}

int run()
{
    QCommandLineParser parser;
    parser.addOptions({QCommandLineOption("lang", {}, "code"), QCommandLineOption(QStringList{"h", "help"}),
                       QCommandLineOption("version")});
    const bool isParsed = parser.parse(QApplication::arguments());
    const std::optional<Language> language = languageByCode(parser.value("lang"));
    const bool isWrong = !isParsed || parser.positionalArguments().size() > 1 || (parser.isSet("lang") && !language);
    if (isWrong || parser.isSet("help") || parser.isSet("version")) {
        const QString text = parser.isSet("version") && !isWrong ? "maximin " MAXIMIN_VERSION
                                                                 : usage(Voice(language.value_or(systemLanguage())));
        tell(isWrong ? stderr : stdout, text);
        return isWrong ? 2 : 0;
    }

    applyTheme();
    Workspace workspace(QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation));
    if (language)
        workspace.preferences.setLanguage(*language);
    // Menus and bars keep the font that they were made with.
    applyZoom(workspace.mode().zoom);
    MainWindow window(workspace);
    window.show();
    for (const QString& path : parser.positionalArguments())
        window.files().open(path);
    return QApplication::exec();
}

} // namespace

} // namespace maximin

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QApplication::setApplicationName("maximin");
    QApplication::setDesktopFileName("maximin");
    // Qt adopts the system's locale, in which C libraries would write 0,5 into files.
    std::setlocale(LC_NUMERIC, "C");
    return maximin::run();
}
