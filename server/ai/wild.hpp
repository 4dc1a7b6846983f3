// The two states of a wild slime, Random and Toward. It has no pathfinding, on purpose.
#pragma once

#include "server/sim/world.hpp"

namespace slime::ai {

// `is_random_turn` alternates: in Random, every other step is a uniformly random one.
void think_wild(const sim::World& world, bool is_random_turn, std::uint64_t luck, sim::Turn& turn);

sim::Mood wild_mood(const sim::World& world, sim::BodyId slime);

}  // namespace slime::ai
