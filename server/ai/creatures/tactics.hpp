// What a roamer does in its Attack state. This is where the four animals differ.
#pragma once

#include "server/ai/creatures/mind.hpp"

namespace slime::ai {

void attack_by_tactic(Creature& creature);

}  // namespace slime::ai
