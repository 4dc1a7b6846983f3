#include "server/ai/wild.hpp"

#include "server/sim/controls.hpp"
#include "server/sim/nearest.hpp"
#include "server/sim/steering.hpp"

namespace slime::ai {

using namespace sim;

namespace {

// What a slime is drawn to, apart from the storm.
struct Lure {
  Mood mood = Mood::Random;
  BodyId body = kNobody;
};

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

// Both sides are worked out and one is kept, with no branch: which it is cannot be predicted.
inline void take_open_step(const World& world, Point at, AxisSteps steps, Turn& turn) {
  const WayMask safe = world.terrain[at].safe;
  const bool is_first_open = has(safe, steps.first) & world.is_free(at + steps.first);
  const bool is_second_open = has(safe, steps.second) & world.is_free(at + steps.second);
  turn.way = is_first_open ? steps.first : steps.second;
  turn.act = is_first_open | is_second_open ? Act::Step : Act::Bump;
}

}  // namespace

void think_wild(const World& world, bool is_random_turn, std::uint64_t luck, Turn& turn) {
  const Point at = world.bodies[turn.body].at;
  const Storm& storm = world.storm;
  const Lure lure = world.living_players.empty() && world.phase == Phase::Open ? Lure{} : find_lure(world, turn.body);
  turn.mood = lure.mood;
  const bool is_in_storm = !storm.ring.contains(at);
  const bool is_lured = lure.body != kNobody && !is_in_storm;
  const Point goal = is_lured ? world.bodies[lure.body].at : storm.next.centre;
  if (is_in_storm || lure.mood == Mood::Toward) {
    return take_open_step(world, at, steps_toward(goal - at, Axis::Longer, luck), turn);
  }
  const int is_aimed = static_cast<int>((!is_random_turn) & (is_lured | (!storm.next.contains(at))));
  take_open_step(world, at, steps_toward((goal.x - at.x) * is_aimed, (goal.y - at.y) * is_aimed, Axis::ByCoin, luck),
                 turn);
}

Mood wild_mood(const World& world, BodyId slime) { return find_lure(world, slime).mood; }

}  // namespace slime::ai
