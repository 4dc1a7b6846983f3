// Losing health, and leaving the match.
#pragma once

#include "server/sim/world.hpp"

namespace slime::sim {

// Does nothing to a duellist or a guardian.
void hurt(World& world, BodyId victim, int points, Cause cause, BodyId attacker = kNobody);

// Takes the points from anyone. A body with none left stays where it is until settle_eliminations.
void wound(World& world, BodyId victim, int points, Cause cause, BodyId attacker = kNobody);

// Runs after all of a tick's damage, so that those who fall together share a place.
void settle_eliminations(World& world);

}  // namespace slime::sim
