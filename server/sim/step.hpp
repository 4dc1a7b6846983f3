// A step, from one tile to the next turn. Nearly all of a match is this, so it is inline, and what is rare is not.
#pragma once

#include "server/sim/controls.hpp"
#include "server/sim/meetings.hpp"
#include "server/sim/occupancy.hpp"

namespace slime::sim {

// Any step but a plain one onto a free tile. It is in movement.cpp.
Tick step_with_care(World& world, BodyId id, Way way, Tick ticks);

// What follows from any move, once the tiles know who is on them.
[[gnu::always_inline]] inline void note_move(World& world, BodyId id, Body& body, Point from) {
  if (std::exchange(body.moved_at, world.now) != world.now && world.is_journal_read) append(world.moves, {id, from});
  const BodyId* here = &world.occupant[body.cell];
  const std::ptrdiff_t row = world.occupant.stride();
  if ((number(here[-row]) | number(here[-1]) | number(here[1]) | number(here[row])) != 0) stir(world, id);
  if (body.role == Role::Player) note_player_move(world, id, from);
}

// Gives the ticks until the body's next turn.
[[gnu::always_inline]] inline Tick step(World& world, const Turn& turn) {
  Body& body = world.bodies[turn.body];
  const Tick ticks = body.step_ticks + turn.slowness_ticks;
  const Cell to = world.occupant.next_cell(body.cell, turn.way);
  if (!has(world.terrain[body.cell].plain, turn.way) || !world.is_free(to) || body.is_stacked) [[unlikely]] {
    return step_with_care(world, turn.body, turn.way, ticks);
  }
  empty_tile(world, std::exchange(body.cell, to));
  fill_tile(world, to, turn.body);
  note_move(world, turn.body, body, std::exchange(body.at, body.at + turn.way));
  return ticks;
}

// The body can act again after `delay`.
[[gnu::always_inline]] inline void rest(World& world, BodyId id, Tick delay, std::uint64_t luck) {
  const Body& body = world.bodies[id];
  if (body.slide_tiles > 0) [[unlikely]] {
    delay = world.rules->terrain.slide_ticks;
  }
  if (body.role == Role::Player) return rest_player(world, id, delay);
  world.schedule_turn(id, world.now + delay, luck);
}

inline void rest(World& world, BodyId id, Tick delay) { rest(world, id, delay, world.dice.next()); }

}  // namespace slime::sim
