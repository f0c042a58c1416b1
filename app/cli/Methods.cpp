#include "app/cli/Methods.h"

#include "app/cli/Json.h"
#include "core/explain/picture/PictureWords.h"
#include "core/math/Picture.h"
#include "core/math/Solver.h"

namespace maximin {

namespace {

Working workExactly(const Call&, const Problem& problem, const Watch& watch)
{
    return {solve(problem.game(), watch)};
}

Working workGraphically(const Call& call, const Problem& problem, const Watch&)
{
    const Game& game = problem.game();
    if (game.rows() != 2 && game.columns() != 2)
        throw Refusal{ExitStatus::BadInput, call.file + ": " + explainNoPicture(call.voice, game).plain()};
    const Picture picture = drawPicture(game, game.rows() == 2 ? Player::A : Player::B);
    QJsonArray envelope;
    for (const Picture::Point& point : picture.envelope)
        envelope.append(toJson(Vector{point.x, point.y}));
    return {picture.solution, {{"envelope", envelope}}, [&call, &problem, picture] {
                return explainPicture(call.voice, problem, picture);
            }};
}

} // namespace

const std::vector<Method>& methods()
{
    static const std::vector<Method> all{{"exact", workExactly}, {"graphical", workGraphically}};
    return all;
}

} // namespace maximin
