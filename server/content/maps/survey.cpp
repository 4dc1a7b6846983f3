#include "server/content/maps/survey.hpp"

#include <algorithm>
#include <span>
#include <tuple>
#include <utility>

namespace slime::content {

using sim::Point;

namespace {

// Ground as runs of linked tiles along each row. A run that is linked to one above it is in the same part.
class Runs {
 public:
  struct Run {
    Point first;
    int length = 0;
    std::uint32_t leader = 0;  // An earlier run of its part, or itself if it is the first.
  };

  std::uint32_t begin_run(Point first) {
    return sim::append(runs_, {.first = first, .leader = static_cast<std::uint32_t>(runs_.size())}).leader;
  }
  void lengthen_last() { ++runs_.back().length; }

  void join(std::uint32_t a, std::uint32_t b) {
    const auto [first, second] = std::minmax({first_of_part(a), first_of_part(b)});
    runs_[second].leader = first;
  }

  // Of parts of one size, the first in reading order counts as the largest.
  template <class Visit>
  void for_each_outside_largest_part(const Visit& visit) {
    std::vector<int> sizes(runs_.size());
    for (std::uint32_t run = 0; run < runs_.size(); ++run) sizes[first_of_part(run)] += runs_[run].length;
    const auto largest = std::ranges::max_element(sizes) - sizes.begin();
    for (std::uint32_t run = 0; run < runs_.size(); ++run) {
      if (first_of_part(run) != largest) visit(runs_[run]);
    }
  }

 private:
  std::uint32_t first_of_part(std::uint32_t run) {
    while (runs_[run].leader != run) run = runs_[run].leader = runs_[runs_[run].leader].leader;
    return run;
  }

  std::vector<Run> runs_;
};

}  // namespace

void mark_cut_off(sim::Grid<sim::Tile>& tiles, IceCounts ice) {
  const auto is_ground = [&](sim::Cell cell) {
    return ice == IceCounts::AsGround ? is_solid(tiles[cell].ground) : tiles[cell].ground == sim::Ground::Floor;
  };
  const auto continues = [&](sim::Cell cell, sim::Way way) {
    return is_ground(tiles.next_cell(cell, way)) && is_linked(tiles, cell, way);
  };
  Runs runs;
  std::vector<std::uint32_t> run_above(tiles.width());
  std::uint32_t run = 0;
  std::uint32_t last_joined = 0;
  for_each_tile(tiles.bounds(), [&](Point at) {
    const sim::Cell cell = tiles.cell_of(at);
    tiles[cell].is_cut_off = false;
    if (!is_ground(cell)) return;
    if (!continues(cell, sim::Way::West)) last_joined = run = runs.begin_run(at);
    runs.lengthen_last();
    const std::uint32_t above = std::exchange(run_above[at.x], run);
    if (above != last_joined && continues(cell, sim::Way::North)) runs.join(run, last_joined = above);
  });
  runs.for_each_outside_largest_part([&](const Runs::Run& cut_off) {
    for (sim::Tile& tile : std::span(&tiles[cut_off.first], cut_off.length)) tile.is_cut_off = true;
  });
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
  std::vector<Point> nearest(std::min<std::size_t>(layout.spots.size(), count));
  const auto rank = [&](Point spot) { return std::tuple(squared_distance(spot, to), spot.y, spot.x); };
  std::ranges::partial_sort_copy(layout.spots, nearest, {}, rank, rank);
  return nearest;
}

}  // namespace slime::content
