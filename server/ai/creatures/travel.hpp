// How a roamer gets about: in a straight line, and round whatever stands in it.
#pragma once

#include "server/ai/creatures/mind.hpp"

namespace slime::ai {

// One step toward the goal, showing Evade while it passes an obstacle. False if it is boxed in or gives up.
bool travel(Creature& creature, sim::Point goal);

}  // namespace slime::ai
