// Which body is on which tile. There is one to a tile, but for climbers, which stand on each other.
#pragma once

#include "server/sim/world.hpp"

namespace slime::sim {

constexpr int kMaxStackedBodies = 8;

// The body on top of an occupied tile.
BodyId top_body(const World& world, Point at);

// Puts the body on the tile that it names, or lifts it off.
void occupy(World& world, BodyId id);
void vacate(World& world, BodyId id);

// The same, for a body that has its tile to itself.
inline void fill_tile(World& world, Cell cell, BodyId id) {
  world.occupant[cell] = id;
  world.occupied.add(cell);
}
inline void empty_tile(World& world, Cell cell) {
  world.occupant[cell] = kNobody;
  world.occupied.remove(cell);
}

}  // namespace slime::sim
