// Always knows where the nearest player is, and heads there by the sign of the offset, faster with each step. It jumps
// what is one level up, stands on its own kind for more, and chews through blocks.
#include "server/ai/creatures/senses.hpp"
#include "server/ai/creatures/thinkers.hpp"
#include "server/sim/movement.hpp"
#include "server/sim/nearest.hpp"
#include "server/sim/steering.hpp"

namespace slime::ai {

using namespace sim;

namespace {

constexpr int kLadderRange = 4;

// It turns aside for a wild slime only if that is within its senses and no player is.
void sense_any_player(Creature& creature) {
  const World& world = creature.world;
  sense_prey(creature);
  const Trail& trail = creature.mind.trail;
  if (trail.prey != kNobody && trail.sensed_at == world.now) return;

  const BodyId player = nearest_player(world, creature.body.at, kUnlimitedRange);
  if (player != kNobody) note_prey(creature, player, true);
}

// Where prey stands too high to bite: one of its kind at the foot of the tower, to stand on. Of two that are both at
// the foot, the later-born climbs the other.
std::optional<Point> find_ladder(const Creature& creature) {
  const World& world = creature.world;
  const Trail& trail = creature.mind.trail;
  const int steps = steps_between(creature.body.at, trail.at);
  if (steps > kLadderRange || world.level_of(trail.prey) <= world.level_of(creature.id) + 1) return std::nullopt;
  if (steps == 1 && creature.body.is_stacked) return std::nullopt;
  for (const Way side : kCardinalWays) {
    const BodyId other = world.occupant[trail.at + side];
    const bool is_kin =
        other != kNobody && other != creature.id && world.bodies[other].species == creature.body.species;
    if (is_kin && (steps > 1 || other < creature.id)) return trail.at + side;
  }
  return std::nullopt;
}

bool try_climbing_step(Creature& creature, Way way, bool may_stack) {
  const World& world = creature.world;
  const Point to = creature.body.at + way;
  if (!can_step(world, creature.id, way) || world.terrain[to].surface >= Surface::Magma) return false;
  if (!world.is_free(to) && !may_stack) return false;
  Mind& mind = creature.mind;
  creature.step(way);
  creature.slow_to(mind.pace);
  mind.pace = std::max(mind.top_pace, mind.pace - std::max(1, mind.top_pace / 4));
  return true;
}

bool try_chewing(Creature& creature, Way way) {
  const Terrain& terrain = creature.world.terrain;
  const Point at = creature.body.at + way;
  if (!terrain.is_open(creature.body.at, way) || terrain.blocks(at).empty()) return false;
  creature.strike(at);
  return true;
}

void close_in(Creature& creature) {
  const std::optional<Point> ladder = find_ladder(creature);
  const Point delta = ladder.value_or(creature.mind.trail.at) - creature.body.at;
  const AxisSteps steps = steps_toward(delta, Axis::Longer, creature.dice.next());
  // It stands on another only where that one is stopped by something too high.
  const auto may_stack = [&](Way way) {
    const Point next = creature.body.at + way;
    return ladder ? next == *ladder
                  : !creature.world.is_free(next) && creature.world.terrain.is_open(next, way) &&
                        !has(creature.world.terrain[next].reach, way);
  };
  if (try_climbing_step(creature, steps.first, may_stack(steps.first))) return;
  if (!ladder && try_chewing(creature, steps.first)) return;
  const bool is_at_foot = steps_between(creature.body.at, creature.mind.trail.at) == 1 && !ladder &&
                          creature.world.terrain.is_open(creature.body.at, steps.first);
  if (!is_at_foot) try_climbing_step(creature, steps.second, may_stack(steps.second));
}

}  // namespace

void think_climber(Creature& creature) {
  Mind& mind = creature.mind;
  if (mind.top_pace == 0) {
    // Its top speed is the base divided by 2 or by 2.5.
    mind.top_pace = creature.species.step_ticks * (creature.dice.percent(50) ? 4 : 5) / 2;
    mind.pace = 2 * mind.top_pace;
  }
  sense_any_player(creature);
  if (!is_hunting(creature)) {
    creature.wander();
    creature.slow_to(2 * mind.top_pace);
  } else {
    creature.turn.mood = Mood::Chase;
    if (!creature.try_attack()) close_in(creature);
    if (creature.turn.act == Act::Step) return;
  }
  mind.pace = 2 * mind.top_pace;
}

}  // namespace slime::ai
