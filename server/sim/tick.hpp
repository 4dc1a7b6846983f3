// A tick: commands in, brains, moves, falls and damage, duels. The brains run between its two halves.
#pragma once

#include <span>

#include "server/sim/world.hpp"

namespace slime::sim {

// Takes the commands, and lists in World::turns the bodies that are due, in a seeded order: so a contested tile goes to
// nobody in particular. Each turn is Act::Wait until its brain fills it in, or Act::Slide, which no brain can change.
void begin_tick(World& world, std::span<const SeatCommand> commands);

// Carries out the turns, and everything that follows from them.
void finish_tick(World& world);

}  // namespace slime::sim
