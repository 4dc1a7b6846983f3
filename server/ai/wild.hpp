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

// Where a slime means to go.
struct Aim {
  sim::AxisSteps steps;
  sim::Mood mood = sim::Mood::Random;
};

// In Random, odd turns are uniformly random steps. Which turn it is cannot be predicted, so there is no branch on it.
[[gnu::always_inline]] inline sim::AxisSteps random_steps(const sim::Body& body, int dx, int dy, bool has_goal,
                                                          std::uint64_t luck) {
  const int aimed = -static_cast<int>(has_goal > body.is_odd_turn);
  return steps_toward(dx & aimed, dy & aimed, sim::Axis::ByCoin, luck);
}

// With nobody to chase, a slime drifts toward the next ring until it is inside it. In the storm it runs there.
[[gnu::always_inline]] inline sim::AxisSteps steps_to_shelter(const sim::Storm& storm, const sim::Body& body,
                                                              std::uint64_t luck) {
  const int dx = storm.next.centre.x - body.at.x;
  const int dy = storm.next.centre.y - body.at.y;
  if (!storm.ring.contains(body.at)) [[unlikely]] {
    return steps_toward(dx, dy, sim::Axis::Longer, luck);
  }
  return random_steps(body, dx, dy, dx * dx + dy * dy > storm.next.radius * storm.next.radius, luck);
}

Aim aim_at_lure(const sim::World& world, sim::BodyId id, std::uint64_t luck);

[[gnu::always_inline]] inline sim::Turn think_wild(const sim::World& world, sim::BodyId id, std::uint64_t luck) {
  using namespace sim;
  const Body& body = world.bodies[id];
  const bool can_be_lured = !world.living_players.empty() || world.phase != Phase::Open;
  const Aim aim = can_be_lured ? aim_at_lure(world, id, luck) : Aim{steps_to_shelter(world.storm, body, luck)};
  const unsigned open = world.terrain[body.cell].safe & ~world.taken_ways(body.cell);
  const auto is_open = [&](Way way) { return open >> number(way) & 1; };
  // A blocked step tries the other axis. That is chosen by arithmetic, again for want of a pattern to predict.
  const unsigned first = number(aim.steps.first);
  const auto way = static_cast<Way>(first ^ ((first ^ number(aim.steps.second)) & (is_open(aim.steps.first) - 1)));
  return {.body = id, .act = is_open(way) != 0 ? Act::Step : Act::Bump, .way = way, .mood = aim.mood};
}

}  // namespace slime::ai
