#include "server/content/maps/noise.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace slime::content {

using sim::Point;

Noise::Noise(const sim::Rect& bounds, int spacing, sim::Dice& dice) : values_(bounds.width(), bounds.height()) {
  constexpr int kWhole = 256;
  sim::Grid<std::uint8_t> knots(bounds.width() / spacing + 2, bounds.height() / spacing + 2);
  for_each_tile(knots.bounds(), [&](Point at) { knots[at] = dice.below(kTop + 1); });
  std::vector<int> eased(spacing);  // Smoothstep.
  for (int i = 0; i < spacing; ++i) eased[i] = kWhole * i * i * (3 * spacing - 2 * i) / (spacing * spacing * spacing);
  const auto blend = [](int from, int to, int part) { return from + (to - from) * part / kWhole; };

  // Each row of knots is blended across once, and each row of tiles lies between two of those.
  const auto blend_across = [&](int knot_row) {
    std::vector<int> row((knots.width() - 1) * spacing);
    for (Point knot(0, knot_row); knot.x + 1 < knots.width(); ++knot.x) {
      for (int i = 0; i < spacing; ++i)
        row[knot.x * spacing + i] = blend(knots[knot], knots[knot + sim::Way::East], eased[i]);
    }
    return row;
  };
  std::vector<int> above;
  std::vector<int> below = blend_across(0);
  for (int y = 0; y < bounds.height(); ++y) {
    if (y % spacing == 0) above = std::exchange(below, blend_across(y / spacing + 1));
    std::transform(above.begin(), above.begin() + bounds.width(), below.begin(), &values_[Point(0, y)],
                   [&, part = eased[y % spacing]](int top, int bottom) { return blend(top, bottom, part); });
  }
}

void Noise::roughen(const Noise& detail) {
  for_each_tile(values_.bounds(), [&](Point at) { values_[at] = (3 * values_[at] + 2 * detail[at]) / 5; });
}

int Noise::level_under(int percent) const {
  std::array<int, kTop + 1> counts{};
  for_each_tile(values_.bounds(), [&](Point at) { ++counts[values_[at]]; });
  int level = kTop;
  for (int left = values_.width() * values_.height() * percent / 100; level > 0 && left >= counts[level] && left > 0;
       --level) {
    left -= counts[level];
  }
  return level;
}

}  // namespace slime::content
