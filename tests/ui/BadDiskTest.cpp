#include "core/documents/Saving.h"
#include "core/explain/messages/Messages.h"
#include "core/games/write/GameFormats.h"
#include "core/handouts/HandoutFiles.h"
#include "tests/export/Fixture.h"
#include "tests/support/Files.h"
#include "tests/support/Registry.h"
#include "tests/support/Window.h"
#include "ui/state/Writing.h"

#ifdef Q_OS_LINUX

#include <csignal>
#include <sys/resource.h>
#include <unistd.h>

using namespace maximin;
using test::contentOf;
using test::writeFile;

namespace {

/// No file of this process can grow past `room` bytes meanwhile.
void onFullDisk(qint64 room, const std::function<void()>& work)
{
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{static_cast<rlim_t>(room), usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);
    const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &usual); });
    work();
}

/// Root may write anywhere, so it becomes nobody meanwhile.
void inReadOnlyFolder(const QTemporaryDir& folder, const std::function<void()>& work)
{
    constexpr uid_t nobody = 65534;
    const bool isRoot = geteuid() == 0;
    const QFile::Permissions usual = QFile::permissions(folder.path());
    QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::ExeOwner | QFile::ReadOther | QFile::ExeOther);
    QVERIFY(!isRoot || setresuid(nobody, nobody, 0) == 0);
    work();
    QVERIFY(!isRoot || setresuid(0, 0, 0) == 0);
    QFile::setPermissions(folder.path(), usual);
}

QMap<QString, QByteArray> filesIn(const QTemporaryDir& folder)
{
    QMap<QString, QByteArray> files;
    for (const QString& name : QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot))
        files[name] = contentOf(folder.filePath(name));
    return files;
}

/// `save` must fail, say so and change nothing, wherever the disk ends and in a read-only folder.
void checkRefusals(const QTemporaryDir& folder, qint64 size, const std::function<QString()>& save)
{
    const auto before = filesIn(folder);
    QString told;
    for (const qint64 room : {qint64{0}, size / 2, size * 9 / 10}) {
        onFullDisk(room, [&] { told = save(); });
        QVERIFY2(told.contains("free space"), qPrintable(QString("With %1 bytes: %2").arg(room).arg(told)));
        QVERIFY(filesIn(folder) == before);
    }
    inReadOnlyFolder(folder, [&] { told = save(); });
    QVERIFY2(told.contains("cannot be written here"), qPrintable(told));
    QVERIFY(filesIn(folder) == before);
}

} // namespace

class BadDiskTest : public QObject {
    Q_OBJECT

    /// Saves once with room, and then over that file without.
    void checkSaving(const QString& name, const std::function<void(const QString& path)>& start)
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(name);
        const auto save = [&] {
            QString told;
            const QObject listener;
            connect(&window_->workspace, &Workspace::notice, &listener, [&](const Notice& notice) {
                if (notice.text.contains(name))
                    told = notice.text;
            });
            start(path);
            window_->settle();
            return told;
        };
        save();
        const qint64 size = QFileInfo(path).size();
        QVERIFY(size > 0);
        writeFile(folder, name, "old");
        checkRefusals(folder, size, save);
    }

    std::unique_ptr<test::Window> window_;

private slots:
    void initTestCase()
    {
        window_ = std::make_unique<test::Window>();
        // Longer than a file's buffer, so that it goes to the disk in one write.
        Task task{Problem().resized(12, 12)};
        task.conclusions = QString(40'000, u'x');
        window_->workspace.document.load(Project(task));
    }

    /// Linux renames over an open file, so a folder that appears meanwhile stands in for Word's hold on it.
    void fileThatCannotBeReplacedIsNotAFullDisk()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("report.docx");
        const auto saved = saveAtomically(path, [&](QIODevice& file) {
            file.write("new");
            QDir().mkpath(path + "/held");
        });
        QVERIFY(!saved && describe(Voice(), saved.error()).contains("open in another program"));
        QCOMPARE(filesIn(folder).keys(), QStringList{"report.docx"});
    }

    void cleanupTestCase() { window_.reset(); }

    void project()
    {
        checkSaving("mine.maximin", [this](const QString& path) {
            window_->workspace.document.markSaved(Origin::of(path));
            window_->workspace.document.markUnsaved();
            const bool isSaved = window_->main->files().save();
            QCOMPARE(window_->workspace.document.isModified(), !isSaved);
        });
        window_->workspace.document.markSaved({});
    }

    void gameForOtherPrograms()
    {
        for (const GameFormat& format : gameFormats())
            checkSaving("game." + format.extension,
                        [this](const QString& path) { window_->main->files().saveGame(path); });
    }

    void exports()
    {
        for (const Format& format : formats()) {
            checkSaving("report." + format.extension, [&](const QString& path) {
                writeReportInBackground(window_->workspace, path, format,
                                        [](const Watch&) { return test::fixtureReport(Language::English); });
            });
        }
    }

    void workbookWhoseScratchFilesDoNotFit()
    {
        const QTemporaryDir folder;
        Report report = test::fixtureReport(Language::English);
        report.blocks = {report.blocks.back()};
        const Project project(Task{Problem().resized(60, 60)});
        for (const auto& write : std::vector<std::function<void(QIODevice&)>>{
                 [&](QIODevice& file) { formatByExtension(u"xlsx")->write(report, file, {}); },
                 [&](QIODevice& file) { gameFormatByExtension(u"xlsx")->write(project, file, {}); }}) {
            const QString path = folder.filePath("book.xlsx");
            QVERIFY(saveAtomically(path, write));
            const QByteArray whole = contentOf(path);
            bool isSaved = true;
            onFullDisk(whole.size() + 100, [&] { isSaved = saveAtomically(path, write).has_value(); });
            QVERIFY(!isSaved);
            QCOMPARE(contentOf(path), whole);
        }
    }

    void variantsAreNeverMixedWithOlderOnes()
    {
        const QTemporaryDir folder;
        const auto save = [&](std::uint64_t seed) {
            const Assignment assignment{.count = 3, .seed = seed, .format = "txt"};
            const HandoutFiles files{Voice(Language::English), *deal(assignment, {}), HandoutFiles::Set::WithTaskSheet};
            const auto saved = files.saveInto(folder.path(), {});
            return saved ? QString() : QString(saved.error().path + ": " + saved.error().cause);
        };
        QCOMPARE(save(1), "");
        QCOMPARE(filesIn(folder).size(), 6);
        checkRefusals(folder, QFileInfo(folder.filePath("key.txt")).size() / 2, [&] { return save(2); });
    }

    void recoveryCopy()
    {
        for (const bool isFull : {true, false}) {
            const QTemporaryDir settings;
            const test::Window window(settings.path());
            const QString path = settings.filePath("last.maximin");
            QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(path), 60'000);
            const QByteArray before = contentOf(path);
            bool isTold = false;
            const auto edit = [&] {
                window.type("71\n");
                isTold = QTest::qWaitFor(
                    [&] { return window.find<QLabel>("noticeText").text().startsWith("No recovery copy"); }, 60'000);
            };
            isFull ? onFullDisk(100, edit) : inReadOnlyFolder(settings, edit);
            QVERIFY(isTold);
            QCOMPARE(contentOf(path), before);
            QTRY_VERIFY_WITH_TIMEOUT(contentOf(path).contains("\"71 "), 60'000);
        }
    }
};

MAXIMIN_TEST(BadDiskTest)
#include "BadDiskTest.moc"

#endif
