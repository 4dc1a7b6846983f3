#pragma once

#include <span>

#include "server/sim/world.hpp"

namespace slime::sim {

// Some bodies as a list, and a set of tiles that holds at least theirs.
struct Crowd {
  std::span<const BodyId> list;
  const TileSet& tiles;
};

inline Crowd all_players(const World& world) { return {world.living_players, world.player_tiles}; }
inline Crowd all_contestants(const World& world) { return {world.contestants, world.occupied}; }
inline Crowd all_creatures(const World& world) { return {world.creatures, world.occupied}; }

// The wanted body that is fewest steps away, within `range`; of several, the first in reading order. Only one of the
// crowd may be wanted. A list that is short for the range is tried one by one; otherwise the tiles are searched
// outward.
template <class Wanted>
BodyId nearest_body(const World& world, const Crowd& crowd, Point from, int range, const Wanted& wanted) {
  constexpr std::size_t kShortList = 64;
  BodyId best = kNobody;
  const auto consider = [&](BodyId id) __attribute__((always_inline)) {
    const Point at = world.bodies[id].at;
    const int steps = steps_between(from, at);
    if (steps > range || (steps == range && best != kNobody && !reads_before(at, world.bodies[best].at))) return;
    if (!wanted(id)) return;
    best = id;
    range = steps;
  };
  if (crowd.list.size() <= std::min<std::size_t>(kShortList, 5 * range)) {
    std::array<BodyId, kShortList> in_range;  // Picked out without a branch, which could not be predicted.
    std::size_t count = 0;
    for (const BodyId id : crowd.list) {
      in_range[count] = id;
      count += static_cast<int>(steps_between(from, world.bodies[id].at) <= range);
    }
    for (const BodyId id : std::span(in_range).first(count)) consider(id);
    return best;
  }
  const int last_column = crowd.tiles.width() - 1;
  const int last_row = crowd.tiles.height() - 1;
  const auto search_row = [&](int rise) {
    const int reach = range - std::abs(rise);
    crowd.tiles.for_each_in_row(from.y + rise, std::max(0, from.x - reach), std::min(last_column, from.x + reach),
                                [&](Point at) { world.for_each_body_on(at, consider); });
  };
  search_row(0);
  for (int rise = 1; rise <= std::min(range, last_row); ++rise) {
    if (rise <= from.y) search_row(-rise);
    if (from.y + rise <= last_row) search_row(rise);
  }
  return best;
}

inline BodyId nearest_player(const World& world, Point from, int range) {
  return nearest_body(world, all_players(world), from, range, [](BodyId) { return true; });
}

}  // namespace slime::sim
