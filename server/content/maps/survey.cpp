#include "server/content/maps/survey.hpp"

#include <algorithm>

namespace slime::content {

using sim::Point;

void mark_cut_off(sim::Grid<sim::Tile>& tiles, IceCounts ice) {
  const auto is_ground = [&](const sim::Tile& tile) {
    return ice == IceCounts::AsGround ? is_solid(tile.ground) : tile.ground == sim::Ground::Floor;
  };
  for_each_tile(tiles.bounds(), [&](Point at) { tiles[at].is_cut_off = false; });
  // Every part is flooded and marked, and the largest is then cleared again.
  std::vector<sim::Cell> part;
  std::vector<sim::Cell> largest;
  for_each_tile(tiles.bounds(), [&](Point start) {
    if (tiles[start].is_cut_off || !is_ground(tiles[start])) return;
    tiles[start].is_cut_off = true;
    part.assign(1, tiles.cell_of(start));
    for (std::size_t i = 0; i < part.size(); ++i) {
      sim::for_each_cardinal([&, cell = part[i]](sim::Way way) {
        sim::Tile& next = tiles[tiles.next_cell(cell, way)];
        if (next.is_cut_off || !is_ground(next) || !is_linked(tiles, cell, way)) return;
        next.is_cut_off = true;
        sim::append(part, tiles.next_cell(cell, way));
      });
    }
    if (part.size() > largest.size()) part.swap(largest);
  });
  for (const sim::Cell cell : largest) tiles[cell].is_cut_off = false;
}

std::vector<Point> find_spots(const sim::Grid<sim::Tile>& tiles) {
  constexpr int kSide = sim::kSpawnGap - 1;
  std::vector<Point> spots;
  spots.reserve(tiles.width() * tiles.height() / (sim::kSpawnGap * sim::kSpawnGap));
  std::vector<int> first_free_row(tiles.width() + 2 * kSide);  // For each column, and a margin.
  for (int y = 0; y < tiles.height(); ++y) {
    for (int x = 0; x < tiles.width(); ++x) {
      if (first_free_row[x + kSide] > y || !tiles[Point(x, y)].is_home()) continue;
      spots.emplace_back(x, y);
      std::fill_n(first_free_row.begin() + x, 2 * kSide + 1, y + sim::kSpawnGap);
    }
  }
  return spots;
}

std::vector<Point> spots_nearest(const sim::Layout& layout, Point to, int count) {
  std::vector<Point> spots = layout.spots;
  std::ranges::stable_sort(spots, {}, [&](Point spot) { return squared_distance(spot, to); });
  spots.resize(std::min<std::size_t>(spots.size(), count));
  return spots;
}

}  // namespace slime::content
