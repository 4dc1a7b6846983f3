// The two states of a wild slime, Random and Toward. It has no pathfinding, on purpose.
#pragma once

#include "server/sim/steering.hpp"
#include "server/sim/world.hpp"

namespace slime::ai {

// What a slime is drawn to, apart from the storm.
struct Lure {
  sim::Mood mood = sim::Mood::Random;
  sim::BodyId body = sim::kNobody;
};

Lure find_lure(const sim::World& world, sim::BodyId slime);

// `is_random_turn` alternates: in Random, every other step is a uniformly random one. What chance decides is worked out
// with arithmetic, since a branch on it could not be predicted.
[[gnu::always_inline]] inline sim::Turn think_wild(const sim::World& world, sim::BodyId id, bool is_random_turn,
                                                   std::uint64_t luck) {
  using namespace sim;
  const Body& body = world.bodies[id];
  const Storm& storm = world.storm;
  const Lure lure = world.living_players.empty() && world.phase == Phase::Open ? Lure{} : find_lure(world, id);
  const bool is_in_storm = !storm.ring.contains(body.at);
  const bool is_lured = lure.body != kNobody && !is_in_storm;
  const Point goal = is_lured ? world.bodies[lure.body].at : storm.next.centre;
  const int dx = goal.x - body.at.x;
  const int dy = goal.y - body.at.y;
  const int aimed = -static_cast<int>((!is_random_turn) & (is_lured | (!storm.next.contains(body.at))));
  const AxisSteps steps = is_in_storm || lure.mood == Mood::Toward
                              ? steps_toward(dx, dy, Axis::Longer, luck)
                              : steps_toward(dx & aimed, dy & aimed, Axis::ByCoin, luck);
  const auto is_open = [&](Way way) {
    return has(world.terrain[body.cell].safe, way) & world.is_free(world.occupant.next_cell(body.cell, way));
  };
  const Way way = is_open(steps.first) ? steps.first : steps.second;
  return {.body = id, .act = is_open(way) ? Act::Step : Act::Bump, .way = way, .mood = lure.mood};
}

}  // namespace slime::ai
