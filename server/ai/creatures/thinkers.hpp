// One function for each brain that a species can name. Each fills in the creature's turn.
#pragma once

#include "server/ai/creatures/mind.hpp"

namespace slime::ai {

void think_scorer(Creature& creature);     // Rats, bats and frogs.
void think_flooder(Creature& creature);    // Ghouls.
void think_patroller(Creature& creature);  // Wardens.
void think_climber(Creature& creature);    // Gremlins.
void think_roamer(Creature& creature);     // Beetles and the four animals.
void think_guardian(Creature& creature);

}  // namespace slime::ai
