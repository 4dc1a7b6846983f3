#include "server/content/maps/noise.hpp"

#include <array>

namespace slime::content {

using sim::Point;

Noise::Noise(const sim::Rect& bounds, int spacing, sim::Dice& dice) : values_(bounds.width(), bounds.height()) {
  constexpr int kWhole = 256;
  sim::Grid<std::uint8_t> knots(bounds.width() / spacing + 2, bounds.height() / spacing + 2);
  for_each_tile(knots.bounds(), [&](Point at) { knots[at] = dice.below(kTop + 1); });
  std::vector<int> eased(spacing);  // Smoothstep.
  for (int i = 0; i < spacing; ++i) eased[i] = kWhole * i * i * (3 * spacing - 2 * i) / (spacing * spacing * spacing);
  const auto blend = [&](int from, int to, int along) { return from + (to - from) * eased[along] / kWhole; };
  for_each_tile(knots.bounds(), [&](Point knot) {
    const Point corner(knot.x * spacing, knot.y * spacing);
    const sim::Rect patch{corner.x, corner.y, corner.x + spacing - 1, corner.y + spacing - 1};
    for_each_tile(patch.clipped_to(bounds), [&](Point at) {
      const int top = blend(knots[knot], knots[knot + sim::Way::East], at.x - corner.x);
      const int bottom = blend(knots[knot + sim::Way::South], knots[knot + sim::Way::SouthEast], at.x - corner.x);
      values_[at] = blend(top, bottom, at.y - corner.y);
    });
  });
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
