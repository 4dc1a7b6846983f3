#include "server/sim/occupancy.hpp"

namespace slime::sim {

BodyId top_body(const World& world, Point at) {
  BodyId top = world.occupant[at];
  while (world.records[top].rider != kNobody) top = world.records[top].rider;
  return top;
}

void occupy(World& world, BodyId id) {
  Body& body = world.bodies[id];
  if (world.is_free(body.cell)) return fill_tile(world, body.cell, id);
  const BodyId under = top_body(world, body.at);
  world.records[under].rider = id;
  world.bodies[under].is_stacked = body.is_stacked = true;
  body.perch = world.bodies[under].perch + 1;
  world.touch(id);
}

// Those above it drop.
void vacate(World& world, BodyId id) {
  Body& body = world.bodies[id];
  if (!body.is_stacked) return empty_tile(world, body.cell);
  BodyId* link = &world.occupant[body.at];
  while (*link != id) link = &world.records[*link].rider;
  *link = std::exchange(world.records[id].rider, kNobody);
  for (BodyId above = *link; above != kNobody; above = world.records[above].rider) {
    --world.bodies[above].perch;
    world.touch(above);
  }
  body.is_stacked = false;
  body.perch = 0;
  world.touch(id);
  const BodyId bottom = world.occupant[body.at];
  world.bodies[bottom].is_stacked = world.records[bottom].rider != kNobody;
}

}  // namespace slime::sim
