#include "server/bots/navigator.hpp"

#include "server/sim/steering.hpp"

namespace slime::bots {

using namespace sim;

namespace {

constexpr int kPatienceSteps = 5;
constexpr int kChartReach = 128;

}  // namespace

std::optional<Way> step_at_random(WayMask open, Dice& dice) {
  // For each set of cardinal ways, twelve draws that 1, 2, 3 and 4 all divide evenly.
  static constexpr auto kDraws = [] {
    std::array<std::array<Way, 12>, kCardinalMask + 1> draws{};
    for (unsigned ways = 1; ways < draws.size(); ++ways) {
      Way way = Way::North;
      for (Way& draw : draws[ways]) {
        while (!has(ways, way)) way = turned(way, 1);
        draw = std::exchange(way, turned(way, 1));
      }
    }
    return draws;
  }();
  return open == 0 ? std::nullopt : std::optional(kDraws[open][dice.below(12)]);
}

std::optional<Way> step_along(Point delta, WayMask open, Dice& dice) {
  const AxisSteps steps = steps_toward(delta, Axis::Longer, dice.next());
  if (has(open, steps.first)) return steps.first;
  return has(open, steps.second) ? steps.second : step_at_random(open, dice);
}

std::optional<Way> Navigator::step_to(const View& view, Point goal, WayMask open, Dice& dice) {
  const Point at = view.at();
  if (std::exchange(goal_, goal) != goal) is_charted_ = false;
  const bool is_new_trip = view.now() - std::exchange(stepped_at_, view.now()) > kTicksPerSecond;
  if (const int steps = steps_between(at, goal); is_new_trip || steps < nearest_) {
    nearest_ = steps;
    steps_in_vain_ = 0;
  } else if (!has(view.footing(at).plain & view.footing(at).safe, cardinal_way_of(goal - at))) {
    ++steps_in_vain_;  // It is the ground that is in the way, and not a body.
  }
  const std::optional<Way> charted =
      is_charted_ || steps_in_vain_ >= kPatienceSteps ? step_by_chart(view, open, dice) : std::nullopt;
  return charted ? charted : step_along(goal - at, open, dice);
}

// Routes keep off ice, on which a step does not end where it is aimed.
std::optional<Way> Navigator::step_by_chart(const View& view, WayMask open, Dice& dice) {
  const Grid<Tile>& tiles = view.layout().tiles;
  if (!std::exchange(is_charted_, true)) {
    field_.start({&goal_, 1}, Rect::around(goal_, kChartReach, kChartReach).clipped_to(tiles.bounds()),
                 Field::kFar - 1);
  }
  const auto can_walk = [&](Point from, Way way) {
    const Cell cell = tiles.cell_of(from);
    return all_of(is_linked(tiles, cell, way), tiles[tiles.next_cell(cell, way)].ground != Ground::Ice);
  };
  field_.spread(can_walk, view.at());
  return field_.downhill(view.at(), open, kAllWays[dice.below(8)]);
}

}  // namespace slime::bots
