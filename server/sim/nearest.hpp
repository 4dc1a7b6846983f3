#pragma once

#include <span>

#include "server/sim/world.hpp"

namespace slime::sim {

// The wanted body that is fewest steps away, within `range`; of several, the first in reading order. `candidates` must
// list every body that can be wanted. A short list is tried one by one; otherwise the grid is searched outward.
template <class Wanted>
BodyId nearest_body(const World& world, std::span<const BodyId> candidates, Point from, int range,
                    const Wanted& wanted) {
  constexpr std::size_t kShortList = 24;
  BodyId best = kNobody;
  const auto consider = [&](BodyId id) {
    const Point at = world.bodies[id].at;
    const int steps = steps_between(from, at);
    if (steps > range || (steps == range && best != kNobody && !reads_before(at, world.bodies[best].at))) return;
    if (!wanted(id)) return;
    best = id;
    range = steps;
  };
  if (candidates.size() <= kShortList) {
    for (const BodyId id : candidates) consider(id);
    return best;
  }
  const auto search_row = [&](int rise) {
    const int reach = range - std::abs(rise);
    world.for_each_body_in({from.x - reach, from.y + rise, from.x + reach, from.y + rise}, consider);
  };
  search_row(0);
  for (int rise = 1; rise <= std::min(range, world.occupant.height()); ++rise) {
    search_row(-rise);
    search_row(rise);
  }
  return best;
}

}  // namespace slime::sim
