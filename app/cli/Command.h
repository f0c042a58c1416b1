#pragma once

#include "core/report/Voice.h"

#include <QCommandLineParser>

namespace maximin {

enum class ExitStatus { Done = 0, BadInput = 1, WrongUsage = 2, Mistake = 3 };

/// Thrown to end the program with a message on standard error.
struct Refusal {
    ExitStatus status;
    QString message;
};

struct Option {
    QStringList names; ///< The long one last
    QString value;     ///< What the help calls its value; empty for a switch
    Text help;
};

using Options = std::vector<Option>;

/// One run of a command: what was typed, and the language to answer in.
struct Call {
    Voice voice;
    const QCommandLineParser& parser;
    QString file;      ///< The operand, if there is one; "-" is standard input
    QStringList files; ///< All the operands
    bool json = false;
    bool takesAnyKind = false;
    bool wantsPairs = false; ///< Then 7,3 in every cell is a pair of payoffs
};

struct Command {
    enum class Operand { File, Files, OptionalName, None };

    QString name;
    Text summary;
    Options options; ///< Besides the common ones
    ExitStatus (*run)(const Call& call);
    Operand operand = Operand::File;
    bool takesAnyKind = false; ///< Otherwise only zero-sum games
};

[[nodiscard]] Command solveCommand(const Voice& voice);
[[nodiscard]] Command iterateCommand(const Voice& voice);
[[nodiscard]] Command evaluateCommand(const Voice& voice);
[[nodiscard]] Command decideCommand(const Voice& voice);
[[nodiscard]] Command equilibriaCommand(const Voice& voice);
[[nodiscard]] Command fromLpCommand(const Voice& voice);
[[nodiscard]] Command simulateCommand(const Voice& voice);
[[nodiscard]] Command convertCommand(const Voice& voice);
[[nodiscard]] Command exampleCommand(const Voice& voice);
[[nodiscard]] Command buildCommand(const Voice& voice);
[[nodiscard]] Command reportCommand(const Voice& voice);
[[nodiscard]] Command lectureCommand(const Voice& voice);
[[nodiscard]] Command checkCommand(const Voice& voice);
[[nodiscard]] Command variantsCommand(const Voice& voice);
[[nodiscard]] Command gamesCommand(const Voice& voice);
[[nodiscard]] Command markCommand(const Voice& voice);

} // namespace maximin
