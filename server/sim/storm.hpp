// The safe ring, and what happens outside it.
#pragma once

#include "server/sim/world.hpp"

namespace slime::sim {

// Every stage, drawn at the start. Each ring lies inside the last and is centred on home ground.
Storm plan_storm(const StormRules& rules, const Layout& layout, const Seed& seed, Tick start);

// Once a second: moves the ring, then hurts the bodies and crumbles the blocks outside it.
void blow_storm(World& world);

bool is_at_last_ring(const World& world);

}  // namespace slime::sim
