#include "core/math/methods/OptimalSets.h"

#include "core/math/Dictionary.h"

#include <algorithm>
#include <functional>
#include <set>
#include <unordered_set>

namespace maximin {

namespace {

using Vertices = std::set<Vector, std::greater<>>;

/// Visits the lexicographically feasible bases depth first. They are the vertices of a slightly perturbed polytope,
/// so they are connected and reach every true vertex. Returns whether it saw them all.
bool walk(Dictionary& face, Vertices& vertices, const Watch& watch)
{
    std::unordered_set<std::vector<bool>> visited{face.basis()};
    std::vector<Cell> path;
    int column = 0;
    while (column < face.freeVariables() || !path.empty()) {
        watch.check();
        if (column == face.freeVariables()) {
            face.pivot(path.back().row, path.back().column, watch);
            column = path.back().column + 1;
            path.pop_back();
            continue;
        }
        const int row = face.leavingRow(column);
        if (!visited.insert(face.basisAfter(row, column)).second) {
            ++column;
            continue;
        }
        face.pivot(row, column, watch);
        path.push_back({row, column});
        column = 0;

        const auto vertex = vertices.insert(face.mixture()).first;
        if (std::ssize(vertices) > OptimalSet::mostVertices) {
            vertices.erase(vertex);
            return false;
        }
        if (std::ssize(visited) > OptimalSet::mostBases)
            return false;
        watch.report(std::max(static_cast<double>(vertices.size()) / OptimalSet::mostVertices,
                              static_cast<double>(visited.size()) / OptimalSet::mostBases));
    }
    return true;
}

} // namespace

OptimalSet listOptimalStrategies(const Game& game, Player player, const Watch& watch)
{
    Dictionary face(game.seenBy(opponent(player)));
    face.maximize(watch);
    face.keepOptimalFace();
    Vertices vertices{face.mixture()};

    // Uniqueness is settled first, so that no cap can leave it in doubt.
    bool isComplete = true;
    if (Dictionary probe = face; probe.leaveVertex(watch)) {
        vertices.insert(probe.mixture());
        isComplete = walk(face, vertices, watch);
    }
    watch.report(1);
    return {{vertices.begin(), vertices.end()}, isComplete};
}

} // namespace maximin
