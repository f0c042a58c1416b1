#include "app/cli/Program.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    return static_cast<int>(maximin::runProgram(QCoreApplication::arguments()));
}
