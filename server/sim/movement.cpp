#include "server/sim/movement.hpp"

#include "server/sim/building.hpp"
#include "server/sim/controls.hpp"
#include "server/sim/damage.hpp"
#include "server/sim/ending.hpp"
#include "server/sim/step.hpp"

namespace slime::sim {
namespace {

void burn(World& world, BodyId id, BodyId pusher) {
  if (world.species_of(id).fireproof) return;
  hurt(world, id, world.rules->terrain.burn_damage, Cause::Burned, pusher);
  world.set_alarm(world.rules->terrain.burn_ticks, {.kind = Alarm::Kind::Burn, .body = id, .other = pusher});
}

void land_on_feature(World& world, BodyId id, Way way, BodyId pusher) {
  Body& body = world.bodies[id];
  switch (world.terrain[body.at].surface) {
    case Surface::Plain: return;
    case Surface::Crate: return open_crate(world, id);
    case Surface::Shrine: return reach_shrine(world, id);
    case Surface::Magma: return burn(world, id, pusher);
    case Surface::Ice:
      body.heading = way;
      body.slide_tiles =
          body.role == Role::Ally ? 0 : world.rules->terrain.slide_tiles;  // Nothing may harm a guardian.
      return;
    case Surface::Fatal:
      const bool is_ocean = world.terrain.layout().tiles[body.at].ground == Ground::Ocean;
      return wound(world, id, body.health, is_ocean ? Cause::Drowned : Cause::Fell, pusher);
  }
}

// The body must have been lifted off its old tile.
void set_down(World& world, BodyId id, Point to, Way way, BodyId pusher) {
  Body& body = world.bodies[id];
  const Point from = std::exchange(body.at, to);
  body.cell = world.occupant.cell_of(to);
  body.slide_tiles = 0;
  occupy(world, id);
  note_move(world, id, body, from);
  land_on_feature(world, id, way, pusher);
}

void relocate(World& world, BodyId id, Point to, Way way, BodyId pusher = kNobody) {
  vacate(world, id);
  set_down(world, id, to, way, pusher);
}

// Moves the body, and gives the time that it took: twice as long for a jump.
Tick walk_to(World& world, BodyId id, Point to, Way way, Tick ticks) {
  const int level = world.level_of(id);
  relocate(world, id, to, way);
  return world.level_of(id) > level ? 2 * ticks : ticks;
}

// Nobody is pushed or slides uphill.
bool is_level_or_down(const World& world, Point from, Way way) {
  return has(world.terrain[from].reach, way) && world.terrain[from + way].level <= world.terrain[from].level;
}

bool is_movable(const Body& body) {
  return body.is_alive() && !body.is_duelling() && !body.is_stacked && body.role != Role::Ally;
}

// Being moved costs the victim the time of a step.
void displace(World& world, BodyId victim, Point to, Way way, BodyId pusher) {
  world.emit({.kind = EventKind::Pushed, .body = victim, .other = pusher, .to = to});
  relocate(world, victim, to, way, pusher);
  rest(world, victim, world.bodies[victim].step_ticks);
}

void push_row(World& world, BodyId pusher, Way way) {
  const Point first = world.bodies[pusher].at + way;
  Point gap = first;
  while (!world.is_free(gap)) gap = gap + way;
  for (; gap != first; gap = gap + opposite(way))
    displace(world, world.occupant[gap + opposite(way)], gap, way, pusher);
}

// A guardian never stands in a player's way: the two change places.
bool can_pass_ally(const World& world, BodyId id, Way way) {
  const Body& body = world.bodies[id];
  return body.role == Role::Player && has(world.terrain[body.at].reach, way) &&
         world.bodies[world.occupant[body.at + way]].role == Role::Ally;
}

}  // namespace

Tick step_with_care(World& world, BodyId id, Way way, Tick ticks) {
  const Point from = world.bodies[id].at;
  const Point to = from + way;
  if (can_pass_ally(world, id, way)) {
    const BodyId ally = world.occupant[to];
    vacate(world, ally);
    ticks = walk_to(world, id, to, way, ticks);
    set_down(world, ally, from, opposite(way), kNobody);
    return ticks;
  }
  if (!can_step(world, id, way)) {
    if (!can_push(world, id, way)) return ticks;
    push_row(world, id, way);
  }
  return walk_to(world, id, to, way, ticks);
}

bool can_step(const World& world, BodyId id, Way way) {
  const Body& body = world.bodies[id];
  const Point to = body.at + way;
  if (!body.is_stacked && world.is_free(to)) return has(world.terrain[body.at].reach, way);
  const Species& species = world.species_of(id);
  if (body.is_contestant() || species.brain != Brain::Climber || !world.terrain.is_open(body.at, way)) return false;
  if (world.is_free(to)) return world.terrain[to].level <= world.level_of(id) + 1;
  const BodyId top = top_body(world, to);
  return world.bodies[top].species == body.species && world.bodies[top].perch + 1 < kMaxStackedBodies &&
         world.level_of(top) <= world.level_of(id);
}

bool can_push(const World& world, BodyId id, Way way) {
  Point at = world.bodies[id].at;
  if (!has(world.terrain[at].reach, way) || world.is_free(at + way)) return false;
  int strength = world.species_of(id).mass;
  for (at = at + way; !world.is_free(at); at = at + way) {
    const BodyId other = world.occupant[at];
    strength -= world.species_of(other).mass;
    if (strength <= 0 || !is_movable(world.bodies[other]) || !is_level_or_down(world, at, way)) return false;
  }
  return true;
}

Tick slide(World& world, const Turn& turn) {
  Body& body = world.bodies[turn.body];
  const int tiles_left = std::exchange(body.slide_tiles, 0) - 1;
  const Point to = body.at + body.heading;
  if (tiles_left >= 0 && is_level_or_down(world, body.at, body.heading) && world.is_free(to)) {
    relocate(world, turn.body, to, body.heading);
    body.slide_tiles = std::min<int>(body.slide_tiles, tiles_left);
  }
  return world.rules->terrain.slide_ticks;
}

Tick leap(World& world, const Turn& turn) {
  const Body& body = world.bodies[turn.body];
  if (!world.terrain.allows_move(body.at, turn.to) || !world.is_free(turn.to)) return body.step_ticks;
  return walk_to(world, turn.body, turn.to, turn.way, body.step_ticks + turn.slowness_ticks);
}

Tick drag(World& world, const Turn& turn) {
  const Point from = world.bodies[turn.body].at;
  const Body& load = world.bodies[turn.other];
  const bool has_grip = is_movable(load) && tiles_between(from, load.at) == 1 &&
                        world.terrain.allows_move(load.at, from) &&
                        world.species_of(turn.other).mass < world.species_of(turn.body).mass;
  const Tick ticks = step(world, turn);
  if (has_grip && world.is_free(from) && tiles_between(from, load.at) == 1) {
    displace(world, turn.other, from, way_of(from - load.at), turn.body);
  }
  return ticks;
}

void knock_back(World& world, BodyId attacker, BodyId victim, Way way, int tiles) {
  const Body& body = world.bodies[victim];
  if (!is_movable(body) || world.species_of(victim).mass >= world.species_of(attacker).mass) return;
  Point at = body.at;
  for (; tiles > 0 && is_level_or_down(world, at, way) && world.is_free(at + way); --tiles) {
    tiles += world.terrain[at].level - world.terrain[at + way].level;
    at = at + way;
    if (world.terrain[at].surface >= Surface::Magma) break;
  }
  if (at != body.at) displace(world, victim, at, way, attacker);
}

void ring_burn_alarm(World& world, const Alarm& alarm) {
  const Body& body = world.bodies[alarm.body];
  const bool is_still_there = body.moved_at <= alarm.set_at && world.terrain[body.at].surface == Surface::Magma;
  if (body.is_alive() && is_still_there && world.phase < Phase::FinalPairing) burn(world, alarm.body, alarm.other);
}

}  // namespace slime::sim
