#include "core/explain/variants/TaskSheet.h"
#include "core/project/file/Examples.h"
#include "tests/support/Window.h"

#include "tests/support/Group.h"
#include "ui/dialogs/marking/MarkingDialog.h"
#include <QAction>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QSpinBox>
#include <QTabWidget>

using namespace maximin;

namespace {

/// A fresh window on one example, to be driven into the state that a picture shows.
class Studio : public test::Window {
public:
    Studio(Language language, const QString& example, QString picture) : picture_(std::move(picture))
    {
        workspace.preferences.setLanguage(language);
        const std::optional<Project> project = loadExample(example, codeOf(language));
        if (!project)
            qFatal("there is no example %s", qPrintable(example));
        workspace.document.load(*project);
        main->resize(1366, 740);
        settle();
    }

    void pageDown(int times) const
    {
        while (times-- > 0)
            press(Qt::Key_PageDown);
    }

    void shoot(QWidget& subject) const
    {
        // Charts and previews follow their data after a short delay.
        QTest::qWait(700);
        settle();
        if (!subject.grab().save(picture_))
            qFatal("%s cannot be written", qPrintable(picture_));
    }

    void shoot() const { shoot(*main); }

    void shootDialog(const QString& action, const std::function<void(QWidget&)>& prepare = {}) const
    {
        QTimer::singleShot(0, main.get(), [&] {
            QWidget& dialog = *QApplication::activeModalWidget();
            if (prepare)
                prepare(dialog);
            shoot(dialog);
            dialog.close();
        });
        main->findChild<QAction*>(action)->trigger();
    }

private:
    QString picture_;
};

struct Scene {
    QString name;
    QString example;
    std::function<void(Studio&)> play;
};

void entering(const Studio& studio)
{
    studio.press(Qt::Key_N, Qt::ControlModifier);
    studio.shoot();
}

void asked(const Studio& studio)
{
    studio.shootDialog("asked");
}

void iterations(const Studio& studio)
{
    studio.press(Qt::Key_R, Qt::ControlModifier);
    studio.pageDown(10);
    studio.shoot();
}

void geometry(const Studio& studio)
{
    studio.press(Qt::Key_2, Qt::ControlModifier);
    studio.shoot();
}

void triangle(Studio& studio)
{
    studio.workspace.document.showTask(3);
    studio.workspace.iterations.playTo(120);
    geometry(studio);
}

void solution(const Studio& studio)
{
    studio.press(Qt::Key_3, Qt::ControlModifier);
    studio.shoot();
}

void experiment(const Studio& studio)
{
    studio.press(Qt::Key_4, Qt::ControlModifier);
    studio.shoot();
}

void asOpened(const Studio& studio)
{
    studio.shoot();
}

void practice(Studio& studio)
{
    studio.workspace.document.look([](Project& project) { project.task().position.worksheet = "iterations"; });
    studio.press(Qt::Key_5, Qt::ControlModifier);
    for (int step = 0; step < 7; ++step) {
        studio.press(Qt::Key_F8);
        studio.press(Qt::Key_Return);
    }
    studio.press(Qt::Key_F7);
    studio.shoot();
}

QStringList namesIn(const Studio& studio, int count)
{
    if (studio.workspace.voice().language() == Language::Russian)
        return test::Group::names(count);
    const QStringList families =
        QString("Adams Baker Clark Davis Evans Foster Green Hughes Irwin Jones Kelly Lewis Moore").split(u' ');
    const QStringList given{"Ann", "Ben", "Kate", "Tom", "Mary"};
    QStringList names;
    for (int k = 0; k < count; ++k)
        names << families[k % families.size()] + u' ' + given[k % given.size()];
    return names;
}

void sitting(Studio& studio)
{
    const AssignedTask task{.request = {.columns = 3}, .asked = {"bounds"}};
    const Deal dealt =
        deal({.students = namesIn(studio, 1), .count = 1, .tasks = {task, {}}, .minutes = 45}, {}).value();
    Project project = studentProject(studio.workspace.voice(), dealt, 0);
    project.sitting.began = QDateTime::currentDateTime();
    studio.workspace.document.load(project);
    studio.shoot();
}

void rule(const Studio& studio)
{
    studio.shootDialog("rule", [](QWidget& dialog) {
        dialog.findChild<QComboBox*>("ruleStory")->setCurrentIndex(2);
        dialog.resize(dialog.width(), 520);
    });
}

void report(const Studio& studio)
{
    studio.shootDialog("report", [](QWidget& dialog) {
        if (!QTest::qWaitFor([&] { return !dialog.findChild<QLabel*>("pageCount")->text().isEmpty(); }, 60'000))
            qFatal("the report has no pages");
        dialog.findChild<QSpinBox*>()->setValue(3);
    });
}

void lecture(const Studio& studio)
{
    const QSize size = studio.main->size();
    studio.press(Qt::Key_F5);
    studio.main->showNormal();
    studio.main->resize(size);
    studio.pageDown(9);
    studio.shoot();
}

void outline(const Studio& studio)
{
    studio.shootDialog("lecture");
}

void check(const Studio& studio)
{
    studio.press(Qt::Key_6, Qt::ControlModifier);
    QApplication::clipboard()->setText("1 1 2 -3 2 -3 4\n2 2 -1 1 1 -1 1\n3 2 -4 5 1 1 -2\n4 1 -2 2 1 3 -4\n"
                                       "5 1 0 -1 2 0 0\n6 1 2 -4 2 -3 4\n");
    studio.click("pasteTable");
    studio.shoot();
}

Deal assign(Studio& studio)
{
    Project project = studio.workspace.document.project();
    project.assignment = {.students = namesIn(studio, 25),
                          .count = 25,
                          .tasks = {{}, {.request = {.columns = 3}, .asked = {"iterations"}, .steps = 10}}};
    studio.workspace.document.load(project);
    return deal(project.assignment, project.conventions).value();
}

void variants(Studio& studio)
{
    assign(studio);
    studio.shootDialog("variants");
}

void story(Studio& studio)
{
    assign(studio);
    studio.shootDialog("variants", [](QWidget& dialog) {
        dialog.findChild<QTabWidget*>("variantsPages")->setCurrentIndex(1);
        QTest::keyClick(dialog.findChild<QComboBox*>("variantKind"), Qt::Key_End);
        QTest::qWait(2000);
    });
}

void slips(Studio& studio)
{
    Project project = studio.workspace.document.project();
    project.assignment = {
        .students = namesIn(studio, 25), .count = 25, .hasQuestionBank = true, .minutes = 45, .hasSlips = true};
    studio.workspace.document.load(project);
    studio.shootDialog("variants");
}

void marking(Studio& studio)
{
    test::Group(assign(studio)).handIn(studio.scratch.filePath("works"));
    MarkingDialog dialog(studio.workspace, studio.main.get());
    dialog.show();
    dialog.mark(studio.scratch.filePath("works"));
    studio.settle();
    studio.find<QTableView>("markedWorks").selectRow(1);
    studio.shoot(dialog);
}

} // namespace

/// Takes the manual's pictures from the real window, into the folder named first: all, or the scenes named next.
int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    if (argc < 2)
        qFatal("name the folder for the pictures");
    QApplication::setCursorFlashTime(0);
    applyTheme();
    const Scene scenes[] = {
        {"entering", "edward-fiona", entering},
        {"asked", "edward-fiona", asked},
        {"practice", "edward-fiona", practice},
        {"test", "edward-fiona", sitting},
        {"iterations", "edward-fiona", iterations},
        {"geometry", "plot-crossing", geometry},
        {"triangle", "lecture", triangle},
        {"solution", "saddle", solution},
        {"experiment", "edward-fiona", experiment},
        {"nature", "bakery", asOpened},
        {"bimatrix", "sexes", asOpened},
        {"rule", "edward-fiona", rule},
        {"report", "edward-fiona", report},
        {"lecture", "edward-fiona", lecture},
        {"variants", "edward-fiona", variants},
        {"outline", "lecture-picture", outline},
        {"story", "edward-fiona", story},
        {"slips", "edward-fiona", slips},
        {"marking", "edward-fiona", marking},
        {"check", "edward-fiona", check},
    };
    const QDir folder(QApplication::arguments().at(1));
    const QStringList wanted = QApplication::arguments().mid(2);
    for (const Language language : {Language::English, Language::Russian}) {
        for (const Scene& scene : scenes) {
            if (!wanted.isEmpty() && !wanted.contains(scene.name))
                continue;
            Studio studio(language, scene.example, folder.filePath(scene.name + u'-' + codeOf(language) + ".png"));
            scene.play(studio);
        }
    }
}
