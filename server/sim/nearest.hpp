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

namespace detail {

constexpr std::size_t kShortList = 64;

// Those in range are ranked without a branch, which could not be predicted, and then tried from the nearest on.
template <class Wanted>
[[gnu::always_inline]] inline BodyId nearest_listed(const World& world, std::span<const BodyId> list, Point from,
                                                    int range, const Wanted& wanted) {
  std::array<std::uint64_t, kShortList> ranks;  // Steps, then reading order, then the place in the list.
  std::size_t count = 0;
  std::uint64_t least = UINT64_MAX;
  for (std::size_t index = 0; index < list.size(); ++index) {
    const Body& body = world.bodies[list[index]];
    const int steps = steps_between(from, body.at);
    ranks[count] = (std::uint64_t{static_cast<std::uint32_t>(steps)} << 32 | number(body.cell)) * kShortList + index;
    least = std::min(least, ranks[count]);
    count += static_cast<int>(steps <= range);
  }
  for (std::size_t tried = 0; tried < count; ++tried) {
    if (const BodyId id = list[least % kShortList]; wanted(id)) return id;
    const std::uint64_t next = least + 1;
    std::uint64_t gap = UINT64_MAX;  // Those that have been tried wrap round, to the greatest.
    for (const std::uint64_t rank : std::span(ranks).first(count)) gap = std::min(gap, rank - next);
    least = next + gap;
  }
  return kNobody;
}

// A short range is looked at whole, and a long one outward from its middle row.
template <class Wanted>
[[gnu::noinline]] BodyId nearest_on_tiles(const World& world, const TileSet& tiles, Point from, int range,
                                          const Wanted& wanted) {
  BodyId best = kNobody;
  const auto consider = [&](Point at) __attribute__((always_inline)) {
    const int steps = steps_between(from, at);
    world.for_each_body_on(at, [&](BodyId id) {
      if (steps > range || (steps == range && best != kNobody && !reads_before(at, world.bodies[best].at))) return;
      if (!wanted(id)) return;
      best = id;
      range = steps;
    });
  };
  if (range <= kMaxDiamondSteps) {
    tiles.for_each_within(from, range, consider);
    return best;
  }
  const auto search_row = [&](int rise) {
    const int reach = range - std::abs(rise);
    tiles.for_each_in_row(from.y + rise, std::max(0, from.x - reach), std::min(tiles.width() - 1, from.x + reach),
                          consider);
  };
  search_row(0);
  for (int rise = 1; rise <= std::min(range, tiles.height() - 1); ++rise) {
    if (rise <= from.y) search_row(-rise);
    if (from.y + rise < tiles.height()) search_row(rise);
  }
  return best;
}

}  // namespace detail

// The wanted body that is fewest steps away, within `range`; of several, the first in reading order. Only one of the
// crowd may be wanted. A list that is short for the range is tried one by one; otherwise the tiles are searched.
template <class Wanted>
[[gnu::always_inline]] inline BodyId nearest_body(const World& world, const Crowd& crowd, Point from, int range,
                                                  const Wanted& wanted) {
  return crowd.list.size() <= std::min<std::size_t>(detail::kShortList, 2 * range)
             ? detail::nearest_listed(world, crowd.list, from, range, wanted)
             : detail::nearest_on_tiles(world, crowd.tiles, from, range, wanted);
}

inline BodyId nearest_player(const World& world, Point from, int range) {
  return nearest_body(world, all_players(world), from, range, [](BodyId) { return true; });
}

}  // namespace slime::sim
