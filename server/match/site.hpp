// Where a level is played, and by how many: all that is the same in every attempt at it, and is slow to make.
#pragma once

#include "server/ai/hazard_fields.hpp"
#include "server/match/match.hpp"
#include "server/sim/spawning.hpp"

namespace slime::match {

struct Site {
  sim::Terrain terrain;
  sim::Cast cast;
  ai::HazardFields hazards;
};

// Of a level of a story, or for 0 of a battle.
Site make_site(const Setup& setup, int story_level);

}  // namespace slime::match
