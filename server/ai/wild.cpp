#include "server/ai/wild.hpp"

#include "server/sim/controls.hpp"
#include "server/sim/nearest.hpp"

namespace slime::ai {

using namespace sim;

Lure find_lure(const World& world, BodyId slime) {
  const Rules& rules = *world.rules;
  const Point at = world.bodies[slime].at;
  if (world.phase == Phase::Showdown) {
    const auto is_rival = [&](BodyId id) { return id != slime && world.bodies[id].is_contestant(); };
    return {Mood::Toward, nearest_body(world, world.contestants, at, kUnlimitedRange, is_rival)};
  }
  const auto is_player = [&](BodyId id) { return world.bodies[id].role == Role::Player; };
  const BodyId quarry =
      nearest_body(world, world.living_players, at, std::max(rules.notice_range, rules.toward_range), is_player);
  if (quarry == kNobody) return {};
  const int steps = steps_between(at, world.bodies[quarry].at);
  if (steps <= rules.toward_range && is_sitting_still(world, quarry)) return {Mood::Toward, quarry};
  return {Mood::Random, steps <= rules.notice_range ? quarry : kNobody};
}

}  // namespace slime::ai
