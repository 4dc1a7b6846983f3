// The rest of the one movement system that step.hpp begins: leaps, slides, pushes, and what a body lands on.
// Each act gives the ticks until the body's next turn.
#pragma once

#include "server/sim/world.hpp"

namespace slime::sim {

Tick slide(World& world, const Turn& turn);
Tick leap(World& world, const Turn& turn);
Tick drag(World& world, const Turn& turn);

// Sends a lighter body flying along `way`. It tumbles one tile further for each level that it drops.
void knock_back(World& world, BodyId attacker, BodyId victim, Way way, int tiles);

void ring_burn_alarm(World& world, const Alarm& alarm);

// Whether the body can step that way without pushing anyone. A climber steps onto its own kind, and up from its perch.
bool can_step(const World& world, BodyId id, Way way);
// Whether a step that way would move whoever is there: together they must weigh less, and have somewhere to go.
bool can_push(const World& world, BodyId id, Way way);

}  // namespace slime::sim
