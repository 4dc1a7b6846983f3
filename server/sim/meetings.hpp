// Who duels whom: contestants that find each other adjacent, and the fight roll between wild slimes.
#pragma once

#include "server/sim/world.hpp"

namespace slime::sim {

// The body looks for a neighbour to duel at the end of this tick.
inline void stir(World& world, BodyId id) { append(world.stirred, id); }

void ring_reroll_alarm(World& world, const Alarm& alarm);

// Takes this tick's meetings in a seeded order, so that nobody has an edge for a contested opponent.
void hold_meetings(World& world);

}  // namespace slime::sim
