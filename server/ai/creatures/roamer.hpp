// The state machine of the beetle, the four animals and the guardian: Idle, Goto, Attack and Evade.
#pragma once

#include "server/ai/creatures/mind.hpp"

namespace slime::ai {

// One turn of it, given the creature's trail.
void run_state_machine(Creature& creature);

}  // namespace slime::ai
