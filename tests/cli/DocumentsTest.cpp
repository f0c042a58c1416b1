#include "tests/support/Files.h"
#include "tests/support/Registry.h"

#include <QCoreApplication>
#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace {

QDir root()
{
    return {MAXIMIN_SOURCE_DIR};
}

QString pageText(const QString& page)
{
    return maximin::test::contentOf(root().filePath(page));
}

QStringList pages()
{
    QStringList found{"README.md", "README.ru.md"};
    for (const char* folder : {"docs", "resources/packaging/linux/man"}) {
        for (QDirIterator file(root().filePath(folder), {"*.md", "*.in"}, QDir::Files, QDirIterator::Subdirectories);
             file.hasNext();)
            found << root().relativeFilePath(file.next());
    }
    return found;
}

QStringList captured(const QString& text, const QString& pattern)
{
    QStringList found;
    for (const auto& match : QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
        found << match.captured(1);
    return found;
}

/// The lines of a page's examples that call the command line, or that make the files which it reads.
QStringList commandsOf(const QString& page)
{
    if (page.endsWith(".in"))
        return captured(pageText(page).replace("\\-", "-"), "^(maximin-cli [a-z].*)$");
    return captured(pageText(page), "^(?: {4})+((?:maximin-cli|printf|mkdir) .*)$");
}

} // namespace

class DocumentsTest : public QObject {
    Q_OBJECT

    static void addPages()
    {
        QTest::addColumn<QString>("page");
        for (const QString& page : pages())
            QTest::newRow(qPrintable(page)) << page;
    }

private slots:
    void commandsRun_data() { addPages(); }

    /// A page's commands run in order, in a folder that starts empty.
    void commandsRun()
    {
        QFETCH(QString, page);
        QVERIFY(!pageText(page).isEmpty());
        QVERIFY2(!pageText(page).contains("```"), "commands are found only in indented blocks");
        const QTemporaryDir folder;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PATH", QCoreApplication::applicationDirPath() + u':' + environment.value("PATH"));
        for (const QString& command : commandsOf(page)) {
            QProcess shell;
            shell.setProcessEnvironment(environment);
            shell.setWorkingDirectory(folder.path());
            shell.start("bash", {"-o", "pipefail", "-c", command});
            shell.closeWriteChannel();
            QVERIFY2(shell.waitForFinished(120'000) && shell.exitStatus() == QProcess::NormalExit &&
                         shell.exitCode() == 0,
                     qUtf8Printable(command + u'\n' + shell.readAllStandardError()));
        }
    }

    void everyCommandHasAnExample()
    {
        QProcess program;
        program.start(QCoreApplication::applicationDirPath() + "/maximin-cli", {"--help", "--lang", "en"});
        QVERIFY(program.waitForFinished());
        const QStringList names = captured(program.readAllStandardOutput(), "^([a-z-]+): ");
        QVERIFY(names.contains("solve"));
        for (const char* page : {"docs/command-line.md", "docs/ru/command-line.md"}) {
            for (const QString& name : names)
                QVERIFY2(commandsOf(page).join(u'\n').contains("maximin-cli " + name), qPrintable(name));
        }
    }

    void linksAndBuildCommandsExist_data() { addPages(); }

    /// `./dev` builds and runs these very tests, so its commands are only looked up.
    void linksAndBuildCommandsExist()
    {
        QFETCH(QString, page);
        const QDir folder = QFileInfo(root().filePath(page)).dir();
        for (const QString& target : captured(pageText(page), R"(\]\((?!https?:)([^)#]+))"))
            QVERIFY2(folder.exists(target), qUtf8Printable(target));
        for (const QString& command : captured(pageText(page), R"(\./dev ([a-z]+))"))
            QVERIFY2(pageText("dev").contains(u'\n' + command + u')'), qPrintable(command));
    }

    void russianManualHasTheSameShape()
    {
        const QStringList manual = captured(pageText("docs/manual.md"), R"(\]\(([^)#]+))") << "manual.md";
        QVERIFY(manual.size() > 1);
        for (const QString& page : manual) {
            for (const char* part : {"^(#+) ", "^(\\|)", "^(!)\\[", "^ {4,}(maximin-cli [a-z-]+)"}) {
                QVERIFY2(captured(pageText("docs/" + page), part) == captured(pageText("docs/ru/" + page), part),
                         qPrintable(page + ": " + part));
            }
        }
    }
};

MAXIMIN_TEST(DocumentsTest)
#include "DocumentsTest.moc"
