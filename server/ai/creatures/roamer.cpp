#include "server/ai/creatures/roamer.hpp"

#include "server/ai/creatures/fuzzy.hpp"
#include "server/ai/creatures/senses.hpp"
#include "server/ai/creatures/tactics.hpp"
#include "server/ai/creatures/thinkers.hpp"
#include "server/ai/creatures/travel.hpp"

namespace slime::ai {

using namespace sim;

namespace {

constexpr int kWaypointReach = 8;
constexpr Tick kSecondThoughtTicks = kTicksPerSecond;

Encounter size_up_prey(const Creature& creature) {
  const World& world = creature.world;
  const Trail& trail = creature.mind.trail;
  const int range = std::max({creature.species.sight, creature.species.hearing, 1});
  return {.distance = (steps_between(creature.body.at, trail.at) - 1) * 100 / range,
          .health = creature.body.health * 100 / creature.species.health,
          .threat = world.bodies[trail.prey].health * 100 / (world.rules->max_hearts * world.rules->heart_points)};
}

// An attack goes on until the prey is gone or the creature is hurt. Any other choice is weighed again each second.
void choose_next_state(Creature& creature) {
  Mind& mind = creature.mind;
  if (!is_hunting(creature)) {
    if (mind.state == Mood::Attack) mind.waypoint.reset();
    mind.state = Mood::Goto;
    return;
  }
  const bool was_hurt = std::exchange(mind.health, creature.body.health) > creature.body.health;
  if (!was_hurt && (mind.state == Mood::Attack || creature.world.now < mind.decide_at)) return;
  mind.state = choose_state(size_up_prey(creature), creature.dice);
  mind.decide_at = creature.world.now + kSecondThoughtTicks;
}

std::optional<Point> draw_waypoint(Creature& creature) {
  for (int tries = 0; tries < 8; ++tries) {
    const Point at = creature.dice.tile_near(creature.body.at, kWaypointReach);
    if (creature.world.terrain.layout().is_home(at) && creature.world.storm.ring.contains(at)) return at;
  }
  return std::nullopt;
}

// With no waypoint, it idles for a turn and picks one.
void go_to_waypoint(Creature& creature) {
  Mind& mind = creature.mind;
  if (mind.waypoint && mind.waypoint != creature.body.at) {
    if (!travel(creature, *mind.waypoint)) mind.waypoint.reset();
    return;
  }
  creature.turn.mood = mind.state = Mood::Idle;
  mind.waypoint = draw_waypoint(creature);
  mind.detour = {};
}

void back_away(Creature& creature) {
  const Point away = creature.body.at - creature.mind.trail.at;
  travel(creature, creature.body.at + Point(sign(away.x) * kWaypointReach, sign(away.y) * kWaypointReach));
}

}  // namespace

void run_state_machine(Creature& creature) {
  choose_next_state(creature);
  creature.turn.mood = creature.mind.state;
  switch (creature.mind.state) {
    case Mood::Attack: return attack_by_tactic(creature);
    case Mood::Evade: return back_away(creature);
    default: return go_to_waypoint(creature);
  }
}

void think_roamer(Creature& creature) {
  sense_prey(creature);
  run_state_machine(creature);
}

}  // namespace slime::ai
