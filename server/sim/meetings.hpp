// Who duels whom: contestants that find each other adjacent, and the fight roll between wild slimes.
#pragma once

#include "server/sim/world.hpp"

namespace slime::sim {

// The body looks for a neighbour to duel at the end of this tick.
void stir(World& world, BodyId id);

[[gnu::always_inline]] inline void stir_if_in_company(World& world, BodyId id, Cell cell) {
  const BodyId* here = &world.occupant[cell];
  const int stride = world.occupant.stride();
  if ((number(here[-stride]) | number(here[-1]) | number(here[1]) | number(here[stride])) != 0) stir(world, id);
}

void ring_reroll_alarm(World& world, const Alarm& alarm);

// Takes this tick's meetings in a seeded order, so that nobody has an edge for a contested opponent.
void hold_meetings(World& world);

}  // namespace slime::sim
