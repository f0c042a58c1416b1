#include "core/games/notation/Notations.h"

namespace maximin {

std::optional<GameReading> readNotation(const QString& text)
{
    try {
        if (auto reading = readGambit(text))
            return reading;

        if (auto reading = readLatex(text))
            return reading;
        if (auto reading = readWordEquation(text))
            return reading;
        return readBrackets(text);
    } catch (const ReadError& error) {
        return GameReading(failure(error));
    }
}

} // namespace maximin
