#include "server/ai/creatures/travel.hpp"

#include "server/ai/creatures/fuzzy.hpp"
#include "server/sim/movement.hpp"

namespace slime::ai {

using namespace sim;

namespace {

constexpr int kLongestDetour = 16;

// The set angle that it turns by: an eighth, or a quarter if it has no diagonal steps.
int turn_angle(const Creature& creature) { return creature.ways() == kAllWaysMask ? 1 : 2; }

[[gnu::always_inline]] inline Way straight_way(const Creature& creature, Point goal) {
  const Point delta = goal - creature.body.at;
  const int run = std::abs(delta.x);
  const int rise = std::abs(delta.y);
  const bool is_slanted = all_of(turn_angle(creature) == 1, 2 * run >= rise, 2 * rise >= run);
  const std::array ways{way_of({0, delta.y}), way_of({delta.x, 0}), way_of(delta), way_of(delta)};
  return ways[2 * static_cast<int>(is_slanted) + static_cast<int>(run > rise)];
}

bool can_shove_through(const Creature& creature, Way way) {
  const bool is_prey = creature.world.occupant[creature.body.at + way] == creature.mind.trail.prey;
  return !is_diagonal(way) && !is_prey && has(creature.world.terrain[creature.body.cell].safe, way) &&
         can_push(creature.world, creature.id, way);
}

[[gnu::always_inline]] inline bool can_go(const Creature& creature, Way way) {
  return creature.is_clear(way) || (creature.species.tactic == Tactic::Shove && can_shove_through(creature, way));
}

// The ground two tiles ahead may already turn it, the more likely if that is a hazard.
bool meets_obstacle(Creature& creature, Way way, Point goal) {
  if (!can_go(creature, way)) return true;
  const Point next = creature.body.at + way;
  const Footing& footing = creature.world.terrain[creature.world.occupant.next_cell(creature.body.cell, way)];
  if (has(footing.safe, way) || creature.mind.state != Mood::Goto ||
      straight_way(creature, goal + opposite(way)) != way || tiles_between(next, goal) <= 1) {
    return false;
  }
  const Encounter obstacle{.distance = 80, .threat = has(footing.reach, way) ? 60 : 0, .is_enemy = false};
  return choose_state(obstacle, creature.dice) == Mood::Evade;
}

// It turns to the side that is clear sooner.
void begin_detour(Creature& creature, Way blocked, Point goal) {
  const int angle = turn_angle(creature);
  int turn = creature.dice.percent(50) ? angle : -angle;
  if (!can_go(creature, turned(blocked, turn)) && can_go(creature, turned(blocked, -turn))) turn = -turn;
  creature.mind.detour = {turned(blocked, 2 * turn), turn, kLongestDetour, squared_distance(creature.body.at, goal)};
}

// Turning back one notch before it turns away keeps it close to the obstacle.
bool follow_detour(Creature& creature) {
  Detour& detour = creature.mind.detour;
  Way way = turned(detour.heading, -detour.turn);
  for (int turns = 0; turns < 8; ++turns, way = turned(way, detour.turn)) {
    if (!can_go(creature, way)) continue;
    detour.heading = way;
    creature.step(way);
    creature.turn.mood = Mood::Evade;
    return --detour.steps_left > 0;
  }
  detour.steps_left = 0;
  return false;
}

}  // namespace

bool travel(Creature& creature, Point goal) {
  if (creature.body.at == goal) return true;
  Detour& detour = creature.mind.detour;
  const Way way = straight_way(creature, goal);
  if (detour.steps_left > 0) {
    const bool has_passed =
        can_go(creature, way) && squared_distance(creature.body.at + way, goal) < detour.distance_at_start;
    if (!has_passed) return follow_detour(creature);
    detour.steps_left = 0;
  } else if (meets_obstacle(creature, way, goal)) {
    begin_detour(creature, way, goal);
    return follow_detour(creature);
  }
  creature.step(way);
  return true;
}

}  // namespace slime::ai
