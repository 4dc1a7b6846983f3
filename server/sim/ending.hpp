// What brings a match to its end: the showdown, the final pairing, a shrine, and the last one standing.
#pragma once

#include "server/sim/world.hpp"

namespace slime::sim {

// The first player there takes the whole party to the next level.
void reach_shrine(World& world, BodyId id);

// In a story, ends the level for everyone once its hidden time limit has passed.
void enforce_story_limit(World& world);

// Runs once a tick's eliminations are settled.
void advance_phase(World& world);

}  // namespace slime::sim
