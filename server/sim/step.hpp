// A step, from one tile to the next turn. Nearly all of a match is this, so it is inline, and what is rare is not.
#pragma once

#include "server/sim/controls.hpp"
#include "server/sim/meetings.hpp"
#include "server/sim/occupancy.hpp"

namespace slime::sim {

// In movement.cpp.
void land_on_feature(World& world, BodyId id, Way way, BodyId pusher);
Tick step_into_crowd(World& world, BodyId id, Way way, int slowness_ticks);

// The body must have been lifted off its old tile.
[[gnu::always_inline]] inline void set_down(World& world, BodyId id, Point to, Cell cell, Way way, BodyId pusher) {
  Body& body = world.bodies[id];
  if (body.moved_at != world.now) [[likely]] {
    append(world.moves, {id, body.at});
  }
  body.moved_at = world.now;
  body.at = to;
  body.cell = cell;
  occupy(world, id);
  stir_if_in_company(world, id, cell);
  if (body.role == Role::Player) restart_stillness(world, id);
  if (world.terrain[cell].surface != Surface::Plain) [[unlikely]] {
    land_on_feature(world, id, way, pusher);
  }
}

// Moves the body, and gives the time that it took: twice as long for a jump.
[[gnu::always_inline]] inline Tick walk_to(World& world, BodyId id, Point to, Cell cell, Way way, int slowness_ticks) {
  const Body& body = world.bodies[id];
  const int level = world.level_of(id);
  vacate(world, id);
  set_down(world, id, to, cell, way, kNobody);
  return std::min(body.step_ticks + slowness_ticks, kMaxStepTicks) << static_cast<int>(world.level_of(id) > level);
}

// Gives the ticks until the body's next turn.
[[gnu::always_inline]] inline Tick step(World& world, const Turn& turn) {
  const Body& body = world.bodies[turn.body];
  const Cell to = world.occupant.next_cell(body.cell, turn.way);
  if (has(world.terrain[body.cell].reach, turn.way) && world.is_free(to)) [[likely]] {
    return walk_to(world, turn.body, body.at + turn.way, to, turn.way, turn.slowness_ticks);
  }
  return step_into_crowd(world, turn.body, turn.way, turn.slowness_ticks);
}

// The body can act again after `delay`.
[[gnu::always_inline]] inline void rest(World& world, BodyId id, Tick delay) {
  const Body& body = world.bodies[id];
  if (body.slide_tiles > 0) [[unlikely]] {
    delay = world.rules->terrain.slide_ticks;
  }
  if (body.role == Role::Player) return rest_player(world, id, delay);
  world.schedule_turn(id, world.now + delay);
}

}  // namespace slime::sim
