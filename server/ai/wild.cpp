#include "server/ai/wild.hpp"

#include "server/sim/nearest.hpp"

namespace slime::ai {

using namespace sim;

Lure find_lure(const World& world, BodyId slime) {
  const Rules& rules = *world.rules;
  const Point at = world.bodies[slime].at;
  if (world.phase == Phase::Showdown) {
    const auto is_rival = [&](BodyId id) { return id != slime && world.bodies[id].is_contestant(); };
    return {Mood::Toward, nearest_body(world, all_contestants(world), at, kUnlimitedRange, is_rival)};
  }

  const BodyId quarry =
      nearest_player(world, at, std::max(rules.notice_range, world.calling_players > 0 ? rules.toward_range : 0));
  if (quarry == kNobody) return {};
  const int steps = steps_between(at, world.bodies[quarry].at);
  if (steps <= rules.toward_range && world.player_of(quarry).is_calling) return {Mood::Toward, quarry};
  return {Mood::Random, steps <= rules.notice_range ? quarry : kNobody};
}

Aim aim_at_lure(const World& world, BodyId id, std::uint64_t luck) {
  const Body& body = world.bodies[id];
  const bool is_blind_step = body.is_odd_turn && world.calling_players == 0 && world.phase == Phase::Open;
  const Lure lure = is_blind_step ? Lure{} : find_lure(world, id);
  if (lure.body == kNobody || !world.storm.ring.contains(body.at))
    return {steps_to_shelter(world.storm, body, luck), lure.mood};
  const Point delta = world.bodies[lure.body].at - body.at;
  if (lure.mood == Mood::Toward) return {steps_toward(delta, Axis::Longer, luck), lure.mood};
  return {random_steps(body, delta.x, delta.y, true, luck), lure.mood};
}

}  // namespace slime::ai
