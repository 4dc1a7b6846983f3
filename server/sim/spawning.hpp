// Putting bodies and crates into a world.
#pragma once

#include "server/sim/world.hpp"

namespace slime::sim {

struct Cast {
  int players = 0;
  int contestants = 0;  // Players included. The layout must have a spawn for each.
  std::optional<std::uint8_t> story_animal;
};

// Shuffles the seats onto spawns, fills the other places with wild slimes, and adds crates and creatures.
void populate(World& world, const Cast& cast, const Seed& seed);

// The pieces of that. Each body needs a free tile.
BodyId add_player(World& world, SeatId seat, Point at);
BodyId add_wild_slime(World& world, Point at);
BodyId add_creature(World& world, std::uint8_t species, Point at);
// Beside the player, if there is room.
void add_guardian(World& world, SeatId seat);

void ring_wave_alarm(World& world, const Alarm& alarm);

}  // namespace slime::sim
