#include "server/sim/damage.hpp"

#include "server/sim/controls.hpp"
#include "server/sim/duels.hpp"
#include "server/sim/occupancy.hpp"

namespace slime::sim {
namespace {

void strike_from_roll(World& world, BodyId id) {
  std::vector<BodyId>& roll = world.bodies[id].is_contestant() ? world.contestants : world.creatures;
  const std::uint32_t index = world.records[id].roll_index;
  roll[index] = roll.back();
  world.records[roll[index]].roll_index = index;
  roll.pop_back();
}

void remove_player(World& world, BodyId id) {
  std::erase(world.living_players, id);
  world.player_tiles.put(world.bodies[id].at, false);
  drop_commands(world, id);
  restart_stillness(world, id);
  const BodyId guardian = world.player_of(id).guardian;
  if (guardian != kNobody) wound(world, guardian, world.bodies[guardian].health, Cause::Left);
}

void remove_body(World& world, BodyId id) {
  Body& body = world.bodies[id];
  body.turn_at = kNever;
  world.records[id].eliminated_at = world.now;
  vacate(world, id);
  strike_from_roll(world, id);
  if (body.is_duelling()) win_duel(world, body.foe);
  if (body.role == Role::Player) remove_player(world, id);
  if (body.is_contestant()) world.status_changed_at = world.now;
}

}  // namespace

void hurt(World& world, BodyId victim, int points, Cause cause, BodyId attacker) {
  const Body& body = world.bodies[victim];
  if (points == 0 || !body.is_alive() || body.is_duelling() || body.role == Role::Ally) return;
  world.emit({.kind = EventKind::Hurt,
              .cause = cause,
              .body = victim,
              .other = attacker,
              .amount = std::min<int>(points, body.health)});
  wound(world, victim, points, cause, attacker);
}

void wound(World& world, BodyId victim, int points, Cause cause, BodyId attacker) {
  Body& body = world.bodies[victim];
  if (!body.is_alive()) return;
  body.health = std::max(0, body.health - points);
  world.touch(victim);
  if (body.is_alive()) return;
  body.turn_at = kNever;
  world.records[victim].cause = cause;
  world.records[victim].eliminated_by = attacker;
  world.fallen.push_back(victim);
  world.review_at = world.now;
}

void settle_eliminations(World& world) {
  // NOLINTNEXTLINE(modernize-loop-convert): a player's guardian joins the list as it goes.
  for (std::size_t i = 0; i < world.fallen.size(); ++i) remove_body(world, world.fallen[i]);
  for (const BodyId id : world.fallen) {
    Record& record = world.records[id];
    // In a story the fallen come back, so only its end gives places.
    if (world.bodies[id].is_contestant() && !world.rules->story.enabled)
      record.place = std::ssize(world.contestants) + 1;
    world.fates =
        scramble(scramble(world.fates ^ number(id)) + (std::uint64_t{number(record.cause)} << 32) + world.now);
    world.touch_self(id);
    world.emit({.kind = EventKind::Eliminated,
                .cause = record.cause,
                .body = id,
                .other = record.eliminated_by,
                .amount = record.place});
  }
  world.fallen.clear();
}

}  // namespace slime::sim
