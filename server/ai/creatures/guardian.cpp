// Follows its player and gives hints while all goes well, and fights only under heavy fire. What counts as heavy rises
// as the level's time runs down.
#include "server/ai/creatures/roamer.hpp"
#include "server/ai/creatures/senses.hpp"
#include "server/ai/creatures/thinkers.hpp"
#include "server/ai/hints.hpp"
#include "server/sim/nearest.hpp"

namespace slime::ai {

using namespace sim;

namespace {

constexpr int kHarmPerPoint = 3 * kTicksPerSecond;  // It fades by one a tick.
constexpr int kThreatReach = 2;
constexpr int kEarlyThreshold = 4;
constexpr int kLateThreshold = 14;
constexpr int kFollowDistance = 2;
constexpr Tick kTicksBetweenHints = 6 * kTicksPerSecond;

int percent_of_time_gone(const World& world) {
  return 100 * (world.now - world.started_at) / (world.time_limit_at - world.started_at);
}

// Recent harm, the enemies that stand around the ward, and a last heart all add to it.
int pressure_on_ward(Creature& creature) {
  const World& world = creature.world;
  Mind& mind = creature.mind;
  const Body& ward = world.bodies[mind.ward];
  const int lost = ward.is_duelling() ? 0 : std::max(0, mind.ward_health - ward.health);
  mind.ward_health = ward.health;
  mind.recent_harm = std::max(0, mind.recent_harm - (world.now - mind.thought_at)) + lost * kHarmPerPoint;
  int enemies = 0;
  world.for_each_body_in(Rect::around(ward.at, kThreatReach, kThreatReach),
                         [&](BodyId id) { enemies += static_cast<int>(world.bodies[id].role == Role::Enemy); });
  const int peril = enemies > 0 && ward.health <= world.rules->heart_points ? 3 : 0;
  return 2 * mind.recent_harm / kHarmPerPoint + enemies + peril;
}

BodyId enemy_nearest_ward(const Creature& creature) {
  const World& world = creature.world;
  return nearest_body(world, all_creatures(world), world.bodies[creature.mind.ward].at, creature.species.hearing,
                      [&](BodyId id) { return world.bodies[id].role == Role::Enemy && can_see(creature, id); });
}

Hint hint_about(Tactic tactic) {
  constexpr std::array kByTactic{Hint::Strike, Hint::Surround, Hint::Carry, Hint::Shove, Hint::Charge};
  return kByTactic[number(tactic)];
}

// The hints that fit the moment, as bits.
std::uint32_t fitting_hints(const Creature& creature, BodyId enemy) {
  const World& world = creature.world;
  const Body& ward = world.bodies[creature.mind.ward];
  std::uint32_t hints = 0;
  const auto add_if = [&](bool fits, Hint hint) { hints |= static_cast<std::uint32_t>(fits) << number(hint); };
  add_if(world.rules->story.enabled, Hint::Shrine);
  add_if(world.rules->story.enabled && percent_of_time_gone(world) > 60, Hint::Hurry);
  add_if(world.player_of(creature.mind.ward).is_calling && world.contestants.size() > world.living_players.size(),
         Hint::SittingStill);
  if (enemy != kNobody) {
    add_if(true, hint_about(world.species_of(enemy).tactic));
    add_if(steps_between(ward.at, world.bodies[enemy].at) <= kThreatReach, Hint::Strike);
    add_if(world.rules->building.enabled && 2 * ward.health <= world.records[creature.mind.ward].max_health,
           Hint::Build);
  }
  for (const Way way : kAllWays) {
    add_if(world.terrain[ward.at + way].surface == Surface::Magma, Hint::Magma);
    add_if(world.terrain[ward.at + way].surface == Surface::Ice, Hint::Ice);
  }
  return hints;
}

// Each is given once.
bool try_hint(Creature& creature, BodyId enemy) {
  Mind& mind = creature.mind;
  if (creature.world.now < mind.hints_from) return false;
  const std::uint32_t fresh = fitting_hints(creature, enemy) & ~mind.hints_given;
  if (fresh == 0) return false;
  creature.turn.act = Act::Hint;
  creature.turn.detail = std::countr_zero(fresh);
  creature.turn.other = mind.ward;
  mind.hints_given |= 1U << creature.turn.detail;
  mind.hints_from = creature.world.now + kTicksBetweenHints;
  return true;
}

}  // namespace

void think_guardian(Creature& creature) {
  const World& world = creature.world;
  Mind& mind = creature.mind;
  const int threshold = kEarlyThreshold + (kLateThreshold - kEarlyThreshold) * percent_of_time_gone(world) / 100;
  if (pressure_on_ward(creature) >= threshold) mind.helps_until = world.now + creature.species.memory_ticks;
  const BodyId enemy = enemy_nearest_ward(creature);
  if (enemy != kNobody && world.now < mind.helps_until) {
    note_prey(creature, enemy, true);
    mind.waypoint = world.bodies[mind.ward].at;
    run_state_machine(creature);
    creature.turn.mood = Mood::Help;
    return;
  }
  mind.trail = {};
  mind.state = Mood::Idle;
  creature.turn.mood = Mood::Watch;
  const Point ward = world.bodies[mind.ward].at;
  if (!try_hint(creature, enemy) && tiles_between(creature.body.at, ward) > kFollowDistance)
    creature.follow_path_to(ward);
}

}  // namespace slime::ai
