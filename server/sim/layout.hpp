// A map as it was drawn or generated. It never changes, and everyone may know it.
#pragma once

#include <optional>
#include <vector>

#include "server/sim/grid.hpp"
#include "server/sim/ids.hpp"
#include "server/sim/rules.hpp"

namespace slime::sim {

constexpr int kMaxHeight = 15;
constexpr int kSpawnGap = 3;

enum class Ground : std::uint8_t { Floor, Wall, Ice, Magma, Ocean, Cloud };

constexpr bool is_hazard(Ground ground) { return ground >= Ground::Magma; }

constexpr bool is_solid(Ground ground) { return ground == Ground::Floor || ground == Ground::Ice; }

struct Tile {
  Ground ground = Ground::Wall;
  std::uint8_t height = 0;
  WayMask thin_walls = 0;   // On its four edges. Both tiles that a wall parts have it.
  bool is_cut_off = false;  // There is no way between it and the main ground.

  bool operator==(const Tile&) const = default;
  // Where anything may start, and a ring may close.
  bool is_home() const { return ground == Ground::Floor && !is_cut_off; }
};

// Whether a body can walk both ways between a tile and its cardinal neighbour, clear of hazards.
inline bool is_linked(const Grid<Tile>& tiles, Cell cell, Way way) {
  const Tile& here = tiles[cell];
  const Tile& next = tiles[tiles.next_cell(cell, way)];
  return all_of(is_solid(here.ground), is_solid(next.ground), !has(here.thin_walls, way),
                std::abs(here.height - next.height) <= 1);
}
inline bool is_linked(const Grid<Tile>& tiles, Point at, Way way) { return is_linked(tiles, tiles.cell_of(at), way); }

struct Layout {
  Theme theme = Theme::Meadow;
  Grid<Tile> tiles;
  std::vector<Point> spots;   // Home tiles, kSpawnGap apart, all over the map.
  std::vector<Point> spawns;  // Where contestants start. If empty, they take spots.
  std::vector<Point> crates;  // If empty, crates take spots.
  std::vector<std::vector<Point>> routes;
  std::optional<Point> shrine;

  bool is_home(Point at) const { return tiles.bounds().contains(at) && tiles[at].is_home(); }

  void add_thin_wall(Point at, Way side) {
    tiles[at].thin_walls |= bit(side);
    tiles[at + side].thin_walls |= bit(opposite(side));
  }
};

}  // namespace slime::sim
