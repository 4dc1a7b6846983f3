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

BodyId enemy_nearest_ward(const Creature& creature, int steps) {
  const World& world = creature.world;
  return nearest_body(world, all_creatures(world), world.bodies[creature.mind.ward].at,
                      std::min(steps, creature.species.hearing),
                      [&](BodyId id) { return world.bodies[id].role == Role::Enemy && can_see(creature, id); });
}

constexpr std::uint32_t bit_if(bool fits, Hint hint) { return fits ? hint_bit(hint) : 0; }

// It looks no further than it must for a hint that is still to be given.
std::uint32_t hints_about_enemies(const Creature& creature) {
  const World& world = creature.world;
  const Body& ward = world.bodies[creature.mind.ward];
  const bool is_hurt = 2 * ward.health <= world.records[creature.mind.ward].max_health;
  const std::uint32_t to_build = bit_if(world.rules->building.enabled && is_hurt, Hint::Build);
  const std::uint32_t untold = ~creature.mind.hints_given;
  const bool looks_far = ((creature.minds.enemy_hints | to_build) & untold) != 0;
  if (!looks_far && (hint_bit(Hint::Strike) & untold) == 0) return 0;
  const BodyId enemy = enemy_nearest_ward(creature, looks_far ? kUnlimitedRange : kThreatReach);
  if (enemy == kNobody) return 0;
  return hint_bit(hint_about(world.species_of(enemy).tactic)) | to_build |
         bit_if(steps_between(ward.at, world.bodies[enemy].at) <= kThreatReach, Hint::Strike);
}

// The hints that fit the moment, as bits.
std::uint32_t fitting_hints(const Creature& creature) {
  const World& world = creature.world;
  const Cell cell = world.bodies[creature.mind.ward].cell;
  std::uint32_t hints = hints_about_enemies(creature);
  hints |= bit_if(world.player_of(creature.mind.ward).is_calling && world.has_wild_slimes(), Hint::SittingStill);
  if (world.rules->story.enabled)
    hints |= hint_bit(Hint::Shrine) | bit_if(percent_of_time_gone(world) > 60, Hint::Hurry);
  for (unsigned ways = kAllWaysMask & ~world.terrain[cell].plain; ways != 0; ways &= ways - 1) {
    const Surface surface = world.terrain[world.occupant.next_cell(cell, kAllWays[std::countr_zero(ways)])].surface;
    hints |= bit_if(surface == Surface::Magma, Hint::Magma) | bit_if(surface == Surface::Ice, Hint::Ice);
  }
  return hints;
}

// Each is given once.
bool try_hint(Creature& creature) {
  Mind& mind = creature.mind;
  if (creature.world.now < mind.hints_from) return false;
  const std::uint32_t fresh = fitting_hints(creature) & ~mind.hints_given;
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
  const BodyId enemy = world.now < mind.helps_until ? enemy_nearest_ward(creature, kUnlimitedRange) : kNobody;
  if (enemy != kNobody) {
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
  if (!try_hint(creature) && tiles_between(creature.body.at, ward) > kFollowDistance) creature.follow_path_to(ward);
}

}  // namespace slime::ai
