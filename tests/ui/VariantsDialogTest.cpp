#include "ui/dialogs/variants/VariantsDialog.h"

#include "tests/support/Files.h"
#include "tests/support/Registry.h"
#include "tests/support/Window.h"
#include "ui/widgets/ReportView.h"

#include <QComboBox>
#include <QDir>
#include <QPlainTextEdit>
#include <QSpinBox>

using namespace maximin;

class VariantsDialogTest : public QObject {
    Q_OBJECT

    static bool becomesReady(const test::Window& window)
    {
        return QTest::qWaitFor([&] { return window.find("variantsSave").isEnabled(); }, 30'000);
    }

private slots:
    void previewFollowsTheSettings()
    {
        test::Window window;
        VariantsDialog dialog(window.workspace, window.main.get());
        dialog.show();
        window.find<QSpinBox>("variantCount").setValue(4);
        QVERIFY(becomesReady(window));
        const auto& preview = window.find<ReportView>("variantsPreview");
        QVERIFY(preview.toPlainText().contains("Variant 4"));
        QVERIFY(!preview.toPlainText().contains("Variant 5"));
        QVERIFY(window.find<ReportView>("variantsKey").toPlainText().contains("Answers"));
        emit window.find<QSpinBox>("variantCount").valueChanged(4);
        QVERIFY(window.find("variantsSave").isEnabled());
        QVERIFY(dialog.width() <= 1024 && dialog.height() <= 700);

        window.find<QSpinBox>("variantLeast").setValue(10);
        QTRY_VERIFY(window.text("variantsMessage").contains("is above the greatest"));
        QVERIFY(preview.blocks().empty());
        QVERIFY(!window.find("variantsSave").isEnabled());
    }

    void previewsAStoryWithoutItsMatrix()
    {
        test::Window window;
        VariantsDialog dialog(window.workspace, window.main.get());
        dialog.show();
        window.find<QSpinBox>("variantCount").setValue(2);
        auto& source = window.find<QComboBox>("variantKind");
        emit source.activated(source.count() - 1);
        QVERIFY(becomesReady(window));
        const auto& preview = window.find<ReportView>("variantsPreview");
        QVERIFY(preview.toPlainText().contains("perishable") && !preview.toPlainText().contains("A1"));
        QVERIFY(window.find("variantStoryNature").isVisibleTo(source.parentWidget()));
        QVERIFY(!window.find("variantRows").isVisibleTo(source.parentWidget()));
        emit source.activated(0);
        QVERIFY(becomesReady(window));
        QVERIFY(!preview.toPlainText().contains("perishable"));
    }

    void showsOnlyTheFieldOfTheChosenLength()
    {
        test::Window window;
        VariantsDialog dialog(window.workspace, window.main.get());
        for (const int length : {1, 2, 0}) {
            window.find<QComboBox>("askTable").setCurrentIndex(length);
            QCOMPARE(window.find("askSteps").isHidden(), length != 1);
            QCOMPARE(window.find("askEpsilon").isHidden(), length != 2);
        }
    }

    void movesOnlyWhenDealtAgain()
    {
        test::Window window;
        Document& document = window.workspace.document;
        VariantsDialog(window.workspace, window.main.get()).reject();
        QVERIFY(!document.project().assignment.isSet());

        Project project = document.project();
        project.assignment =
            deal({.students = {"Lee Ann"}, .count = 1, .isHandedOut = true, .record = {.marks = {{"1 Lee Ann", "80"}}}},
                 {})
                ->assignment;
        document.load(project, {"old.maximin"});
        VariantsDialog dialog(window.workspace, window.main.get());
        dialog.show();
        QVERIFY(!window.find("variantSeed").isEnabled() && !window.find("variantRows").isEnabled());
        for (const char* typed : {"Ray Bob", "Ray Bob\nLee Anna"})
            window.find<QPlainTextEdit>("variantStudents").setPlainText(typed);
        QVERIFY(becomesReady(window));
        const Assignment& now = document.project().assignment;
        for (const bool mayDrop : {false, true}) {
            dialog.confirmDrop = [mayDrop] { return mayDrop; };
            window.find<QAbstractButton>("variantsDealAgain").click();
            QCOMPARE(now.students.join(u','), "Lee Anna,Ray Bob");
            QCOMPARE(now.record.marks.value("1 Lee Anna"), mayDrop ? "" : "80");
            QCOMPARE(now.seed != project.assignment.seed, mayDrop);
            QCOMPARE(document.path().isEmpty(), mayDrop);
        }
    }

    void savesAndAsksBeforeReplacing()
    {
        test::Window window;
        const QTemporaryDir folder;
        VariantsDialog dialog(window.workspace, window.main.get());
        dialog.show();
        window.find<QSpinBox>("variantCount").setValue(2);
        window.find<QComboBox>("variantFormat").setCurrentText("HTML");
        QVERIFY(becomesReady(window));
        dialog.saveInto(folder.path());
        QVERIFY(becomesReady(window));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files),
                 (QStringList{"assignment.maximin", "handout.zip", "key-full.html", "key.html", "tasks.html",
                              "variant-01.maximin", "variant-02.maximin"}));
        QVERIFY(!window.workspace.document.isModified());
        const QString key = test::contentOf(folder.filePath("key.html"));
        QVERIFY(key.contains("Answers") && !key.contains("Variant 2"));
        QVERIFY(!test::contentOf(folder.filePath("tasks.html")).contains("Answers"));

        QVERIFY(test::contentOf(folder.filePath("key-full.html")).contains("Variant 2"));

        window.find<QAbstractButton>("variantsDealAgain").click();
        window.find<QAbstractButton>("variantWorkings").click();
        QVERIFY(becomesReady(window));
        for (const auto answer : {QMessageBox::Cancel, QMessageBox::Yes}) {
            test::answerNextQuestion(answer);
            dialog.saveInto(folder.path());
            QVERIFY(becomesReady(window));
            QCOMPARE(QFile::exists(folder.filePath("key-full.html")), answer != QMessageBox::Yes);
        }

        window.find<QAbstractButton>("variantsDealAgain").click();
        window.find<QSpinBox>("variantCount").setValue(1);
        QVERIFY(becomesReady(window));
        test::answerNextQuestion(QMessageBox::Yes);
        dialog.saveInto(folder.path());
        QVERIFY(becomesReady(window));
        QCOMPARE(QDir(folder.path()).entryList({"variant*"}), QStringList{"variant-01.maximin"});

        dialog.saveInto(folder.filePath("missing"));
        QTRY_VERIFY(window.text("variantsMessage").startsWith("Not all the files are saved. key.html"));
    }
};

MAXIMIN_TEST(VariantsDialogTest)
#include "VariantsDialogTest.moc"
