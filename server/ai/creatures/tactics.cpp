#include "server/ai/creatures/tactics.hpp"

#include "server/ai/creatures/travel.hpp"
#include "server/sim/combat.hpp"
#include "server/sim/movement.hpp"

namespace slime::ai {

using namespace sim;

namespace {

constexpr int kRunUpTiles = 3;

void bite(Creature& creature) {
  if (!creature.try_attack()) travel(creature, creature.mind.trail.at);
}

// The nearest open side of the prey that none of its pack has taken.
std::optional<Way> claim_side(const Creature& creature) {
  const World& world = creature.world;
  const Trail& trail = creature.mind.trail;
  WayMask open = world.terrain[trail.at].safe;
  const int reach = creature.species.sight;
  world.for_each_body_in(Rect::around(trail.at, reach, reach), [&](BodyId id) {
    if (id == creature.id || world.bodies[id].species != creature.body.species) return;
    const Mind& other = creature.minds[id];
    if (other.trail.prey == trail.prey && other.side) open &= ~bit(*other.side);
  });
  const Way side = std::ranges::min(kCardinalWays, {}, [&](Way way) {
    return has(open, way) ? squared_distance(creature.body.at, trail.at + way) : INT32_MAX;
  });
  return has(open, side) ? std::optional(side) : std::nullopt;
}

void surround(Creature& creature) {
  Mind& mind = creature.mind;
  if (!mind.side) mind.side = claim_side(creature);
  if (!mind.side) return bite(creature);
  const Point post = mind.trail.at + *mind.side;
  if (creature.body.at != post && !has(creature.world.terrain[mind.trail.at].safe, *mind.side)) mind.side.reset();
  if (!mind.side || !creature.world.is_free(post)) return bite(creature);
  travel(creature, post);
}

// The cardinal way from the prey that leads nearest to the field's goal.
std::optional<Way> way_to_doom(const Creature& creature, const Field& field) {
  const Point prey = creature.mind.trail.at;
  const WayMask open = creature.world.terrain[prey].reach & kCardinalMask;
  return field.downhill(prey, open, cardinal_way_of(prey - creature.body.at));
}

bool try_pushing(Creature& creature, Way way) {
  const World& world = creature.world;
  const bool can_follow = has(world.terrain[creature.body.at].safe, way);
  if (world.occupant[creature.body.at + way] != creature.mind.trail.prey || !can_follow ||
      !can_push(world, creature.id, way))
    return false;
  creature.step(way);
  return true;
}

// It backs toward the magma and through it, so that its load is left in it.
std::optional<Way> way_to_carry(const Creature& creature) {
  const World& world = creature.world;
  const Point at = creature.body.at;
  WayMask open = 0;
  for (const Way way : kCardinalWays) {
    const Surface surface = world.terrain[at + way].surface;
    const bool is_harmless = surface < Surface::Magma || (surface == Surface::Magma && creature.species.fireproof);
    if (has(world.terrain[at].reach, way) && world.is_free(at + way) && is_harmless) open |= bit(way);
  }
  if (world.terrain[at].surface != Surface::Magma) return creature.searches.hazards().to_magma().downhill(at, open);
  const auto* way = std::ranges::find_if(kCardinalWays, [&](Way side) { return has(open, side); });
  return way == kCardinalWays.end() ? std::nullopt : std::optional(*way);
}

void carry(Creature& creature) {
  const World& world = creature.world;
  const Trail& trail = creature.mind.trail;
  const bool has_grip =
      trail.is_in_sight && can_hit(world, creature.id, trail.prey) && !world.bodies[trail.prey].is_duelling();
  if (!has_grip || world.terrain[trail.at].surface == Surface::Magma) return bite(creature);
  const std::optional<Way> push = way_to_doom(creature, creature.searches.hazards().to_magma());
  if (push && try_pushing(creature, *push)) return;
  const std::optional<Way> way = way_to_carry(creature);
  if (!way) return bite(creature);
  creature.step(*way);
  creature.turn.act = Act::Drag;
  creature.turn.other = trail.prey;
}

// It gets behind the prey, and waddles.
void shove(Creature& creature) {
  const std::optional<Way> way = way_to_doom(creature, creature.searches.hazards().to_brink());
  if (!way) return bite(creature);
  const Point behind = creature.mind.trail.at + opposite(*way);
  const bool can_get_behind = has(creature.world.terrain[creature.mind.trail.at].safe, opposite(*way));
  if (creature.body.at != behind && can_get_behind) return static_cast<void>(travel(creature, behind));
  if (!try_pushing(creature, *way)) bite(creature);
}

// It walks at half speed to a place above its prey, and runs only once it is lined up.
void charge(Creature& creature) {
  const World& world = creature.world;
  const Trail& trail = creature.mind.trail;
  const Point delta = trail.at - creature.body.at;
  const Way ahead = cardinal_way_of(delta);
  const Way downward = way_to_doom(creature, creature.searches.hazards().to_brink()).value_or(Way::South);
  const bool is_lined_up = trail.is_in_sight && (delta.x == 0 || delta.y == 0) && ahead == downward;
  if (is_lined_up && steps_between(delta, {}) == 1 && !world.bodies[trail.prey].is_duelling()) {
    creature.turn.act = Act::Ram;
    creature.turn.way = ahead;
  } else if (is_lined_up && creature.is_clear(ahead)) {
    creature.step(ahead);
  } else {
    Point start = trail.at;
    for (int i = 0; i < kRunUpTiles && has(world.terrain[start].safe, opposite(downward)); ++i)
      start = start + opposite(downward);
    start == trail.at ? bite(creature) : static_cast<void>(travel(creature, start));
    creature.slow_to(2 * creature.species.step_ticks);
  }
}

}  // namespace

void attack_by_tactic(Creature& creature) {
  switch (creature.species.tactic) {
    case Tactic::Bite: return bite(creature);
    case Tactic::Surround: return surround(creature);
    case Tactic::Carry: return carry(creature);
    case Tactic::Shove: return shove(creature);
    case Tactic::Charge: return charge(creature);
  }
}

}  // namespace slime::ai
