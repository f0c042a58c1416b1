#include "tests/support/Registry.h"

#include <QApplication>

#include <clocale>

/// Runs every class, or the one named first; the other arguments go to Qt Test.
int main(int argc, char** argv)
{
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    std::setlocale(LC_NUMERIC, "C"); // As both programs do
    QStringList arguments = QApplication::arguments();
    const QString wanted = arguments.value(1).endsWith("Test") ? arguments.takeAt(1) : QString();
    int ran = 0;
    int failed = 0;
    for (const auto& [name, create] : maximin::test::registry()) {
        if (wanted.isEmpty() || name == wanted) {
            ++ran;
            failed += QTest::qExec(create().get(), arguments);
        }
    }
    return ran == 0 || failed > 0;
}
