#include "server/bots/navigator.hpp"

#include "server/sim/steering.hpp"

namespace slime::bots {

using namespace sim;

namespace {

constexpr int kPatienceSteps = 8;
constexpr int kChartReach = 128;

}  // namespace

WayMask open_ways(const View& view) {
  const Point at = view.self().at;
  WayMask taken = 0;
  for (const Way way : kCardinalWays) taken |= view.is_blocked_by_body(at + way) ? bit(way) : 0;
  return view.footing(at).safe & kCardinalMask & ~taken;
}

std::optional<Way> step_at_random(WayMask open, Dice& dice) {
  if (open == 0) return std::nullopt;
  for (int skipped = dice.below(std::popcount(open)); skipped > 0; --skipped) open &= open - 1;
  return static_cast<Way>(std::countr_zero(open));
}

std::optional<Way> step_along(Point delta, WayMask open, Dice& dice) {
  const AxisSteps steps = steps_toward(delta, Axis::Longer, dice.next());
  if (has(open, steps.first)) return steps.first;
  return has(open, steps.second) ? steps.second : step_at_random(open, dice);
}

std::optional<Way> Navigator::step_to(const View& view, Point goal, WayMask open, Dice& dice) {
  const Point at = view.self().at;
  if (std::exchange(goal_, goal) != goal) is_charted_ = false;
  const bool is_new_trip = view.now() - std::exchange(stepped_at_, view.now()) > kTicksPerSecond;
  const int steps = steps_between(at, goal);
  if (is_new_trip || steps < nearest_) {
    nearest_ = steps;
    steps_in_vain_ = 0;
  } else if (++steps_in_vain_ == kPatienceSteps && !is_charted_) {
    chart(view);
  }
  if (is_charted_ && field_[at] != Field::kFar) {
    if (const std::optional<Way> way = field_.downhill(at, open, kAllWays[dice.below(8)])) return way;
  }
  return step_along(goal - at, open, dice);
}

// Routes keep off ice, on which a step does not end where it is aimed.
void Navigator::chart(const View& view) {
  const Grid<Tile>& tiles = view.layout().tiles;
  const Rect area = Rect::around(goal_, kChartReach, kChartReach).clipped_to(tiles.bounds());
  field_.flood({&goal_, 1}, area, Field::kFar - 1, [&](Point from, Way way) {
    return is_linked(tiles, from, way) && tiles[from + way].ground != Ground::Ice;
  });
  is_charted_ = true;
}

}  // namespace slime::bots
