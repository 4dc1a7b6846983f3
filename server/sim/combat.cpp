#include "server/sim/combat.hpp"

#include "server/sim/building.hpp"
#include "server/sim/damage.hpp"
#include "server/sim/movement.hpp"

namespace slime::sim {
namespace {

constexpr int kPlayerStrikePoints = 1;

BodyId find_victim(const World& world, BodyId attacker, Point at) {
  BodyId victim = kNobody;
  world.for_each_body_on(at, [&](BodyId id) {
    const bool is_target =
        is_hostile(world.bodies[attacker].role, world.bodies[id].role) && world.bodies[id].is_alive();
    if (victim == kNobody && is_target && can_hit(world, attacker, id)) victim = id;
  });
  return victim;
}

void land_blow(World& world, BodyId attacker, BodyId victim) {
  const Role role = world.bodies[attacker].role;
  const int points = role == Role::Player ? kPlayerStrikePoints : world.species_of(attacker).damage;
  hurt(world, victim, points, role == Role::Enemy ? Cause::Creature : Cause::Struck, attacker);
}

Tick attack_ticks(const World& world, BodyId id) {
  return world.bodies[id].role == Role::Player ? world.rules->building.action_ticks : world.species_of(id).attack_ticks;
}

}  // namespace

bool can_hit(const World& world, BodyId attacker, BodyId victim) {
  const Point from = world.bodies[attacker].at;
  const Point to = world.bodies[victim].at;
  if (tiles_between(from, to) > kMaxLeap || std::abs(world.level_of(attacker) - world.level_of(victim)) > 1)
    return false;
  const std::vector<Point>& moves = world.species_of(attacker).moves;
  return (steps_between(from, to) == 1 || std::ranges::find(moves, to - from) != moves.end()) &&
         world.terrain.has_clear_line(from, to);
}

bool can_shoot(const World& world, BodyId attacker, BodyId victim) {
  const Ring range{world.bodies[attacker].at, world.species_of(attacker).shot_range};
  return range.contains(world.bodies[victim].at) && world.terrain.has_clear_line(range.centre, world.bodies[victim].at);
}

Tick strike(World& world, const Turn& turn) {
  const Body& body = world.bodies[turn.body];
  world.emit({.kind = EventKind::Struck, .body = turn.body, .to = turn.to});
  if (body.role == Role::Player) world.player_of(turn.body).noise_at = world.now;
  if (const BodyId victim = find_victim(world, turn.body, turn.to); victim != kNobody) {
    land_blow(world, turn.body, victim);
  } else if (steps_between(body.at, turn.to) == 1 && world.terrain.is_open(body.at, way_of(turn.to - body.at))) {
    strike_block(world, turn.body, turn.to);
  }
  return attack_ticks(world, turn.body);
}

Tick shoot(World& world, const Turn& turn) {
  if (can_shoot(world, turn.body, turn.other)) {
    world.emit({.kind = EventKind::Shot, .body = turn.body, .other = turn.other, .to = world.bodies[turn.other].at});
    land_blow(world, turn.body, turn.other);
  }
  return attack_ticks(world, turn.body);
}

Tick ram(World& world, const Turn& turn) {
  const Point at = world.bodies[turn.body].at + turn.way;
  world.emit({.kind = EventKind::Struck, .body = turn.body, .to = at});
  if (const BodyId victim = find_victim(world, turn.body, at); victim != kNobody) {
    land_blow(world, turn.body, victim);
    knock_back(world, turn.body, victim, turn.way, world.species_of(turn.body).knockback);
  }
  return attack_ticks(world, turn.body);
}

}  // namespace slime::sim
