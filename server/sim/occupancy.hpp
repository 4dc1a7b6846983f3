// Which body is on which tile. There is one to a tile, but for climbers, which stand on each other.
#pragma once

#include "server/sim/world.hpp"

namespace slime::sim {

constexpr int kMaxStackedBodies = 8;

void join_stack(World& world, BodyId id);
void leave_stack(World& world, BodyId id);
// The body on top of an occupied tile.
BodyId top_body(const World& world, Point at);

// Puts the body on the tile that it names.
inline void occupy(World& world, BodyId id) {
  const Cell at = world.bodies[id].cell;
  if (!world.is_free(at)) [[unlikely]] {
    return join_stack(world, id);
  }
  world.occupant[at] = id;
  world.occupied.add(at);
}

inline void vacate(World& world, BodyId id) {
  const Body& body = world.bodies[id];
  if (body.is_stacked) [[unlikely]] {
    return leave_stack(world, id);
  }
  const Cell at = body.cell;
  world.occupant[at] = kNobody;
  world.occupied.remove(at);
}

}  // namespace slime::sim
