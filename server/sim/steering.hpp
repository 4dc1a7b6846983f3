// Heading for a tile with no pathfinding, as wild slimes, gremlins and bots all do.
#pragma once

#include <array>
#include <cstdint>

#include "server/sim/geometry.hpp"

namespace slime::sim {

// A step along one axis, and the step along the other to try if that is blocked.
struct AxisSteps {
  Way first;
  Way second;
};

enum class Axis : bool { ByCoin, Longer };

namespace detail {

// By the signs of the offset, then three bits: whether X goes first, and a coin for each axis that has no offset.
inline constexpr auto kAxisSteps = [] {
  std::array<AxisSteps, 72> table{};
  for (int index = 0; index < 72; ++index) {
    const int x = index / 8 % 3 - 1;
    const int y = index / 24 - 1;
    const Way across = (x != 0 ? x > 0 : (index & 2) != 0) ? Way::East : Way::West;
    const Way along = (y != 0 ? y > 0 : (index & 4) != 0) ? Way::South : Way::North;
    const bool is_x_first = (x == 0) == (y == 0) ? (index & 1) != 0 : y == 0;
    table[index] = is_x_first ? AxisSteps{across, along} : AxisSteps{along, across};
  }
  return table;
}();

}  // namespace detail

// It uses three bits of `luck`. An axis with no offset gives a random step, so no offset at all is a uniformly random
// one.
inline AxisSteps steps_toward(int dx, int dy, Axis axis, std::uint64_t luck) {
  int coins = static_cast<int>(luck & 7);
  if (axis == Axis::Longer && std::abs(dx) != std::abs(dy))
    coins = (coins & 6) | static_cast<int>(std::abs(dx) > std::abs(dy));
  return detail::kAxisSteps[sign(dy) * 24 + sign(dx) * 8 + 32 + coins];
}

inline AxisSteps steps_toward(Point delta, Axis axis, std::uint64_t luck) {
  return steps_toward(delta.x, delta.y, axis, luck);
}

}  // namespace slime::sim
