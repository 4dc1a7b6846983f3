#include "server/content/maps/generator.hpp"

#include "server/content/maps/survey.hpp"
#include "server/content/maps/themes.hpp"

namespace slime::content {
namespace {

using sim::Ground;
using sim::Point;

constexpr int kThemedTries = 8;

Point generated_size(const MapSource& source, int contestants) {
  const std::int64_t area = std::int64_t{contestants} * source.tiles_per_contestant;
  const auto side = [&](int wanted, int other) {
    if (wanted != sim::kAuto) return wanted;
    const std::int64_t fitted = other == sim::kAuto ? sim::root_rounded_up(area + 1) - 1 : area / other;
    return static_cast<int>(std::clamp<std::int64_t>(fitted, kMinGeneratedSide, sim::kMaxSide));
  };
  return {side(source.width, source.height), side(source.height, source.width)};
}

// It joins a hazard that it borders, and otherwise becomes wall.
void fill_in(sim::Grid<sim::Tile>& tiles, Point at) {
  sim::Tile filled{Ground::Wall, tiles[at].height};
  for (const sim::Way way : sim::kCardinalWays) {
    if (is_hazard(tiles[at + way].ground)) filled = {tiles[at + way].ground, tiles[at + way].height};
  }
  filled.thin_walls = tiles[at].thin_walls;
  tiles[at] = filled;
}

bool is_dead_end(const sim::Grid<sim::Tile>& tiles, Point at) {
  if (!is_solid(tiles[at].ground)) return false;
  int exits = 0;
  sim::for_each_cardinal([&, cell = tiles.cell_of(at)](sim::Way way) {
    if (exits < 2) exits += static_cast<int>(is_linked(tiles, cell, way));
  });
  return exits < 2;
}

// Filling one can make another of its neighbour.
void fill_dead_ends(sim::Grid<sim::Tile>& tiles) {
  std::vector<Point> suspects;
  for_each_tile(tiles.bounds(), [&](Point first) {
    if (!is_dead_end(tiles, first)) return;
    for (suspects.push_back(first); !suspects.empty();) {
      const Point at = suspects.back();
      suspects.pop_back();
      if (!tiles.bounds().contains(at) || !is_dead_end(tiles, at)) continue;
      fill_in(tiles, at);
      for (const sim::Way way : sim::kCardinalWays) suspects.push_back(at + way);
    }
  });
}

void mend(sim::Layout& layout) {
  sim::Grid<sim::Tile>& tiles = layout.tiles;
  fill_dead_ends(tiles);
  mark_cut_off(tiles, IceCounts::AsGround);
  for_each_tile(tiles.bounds(), [&](Point at) {
    if (tiles[at].is_cut_off) fill_in(tiles, at);
  });
  if (layout.theme != sim::Theme::Ice) return;
  // Nobody can stop on ice at will, so all of the floor must connect without it.
  mark_cut_off(tiles, IceCounts::AsBarrier);
  for_each_tile(tiles.bounds(), [&](Point at) {
    if (tiles[at].is_cut_off) tiles[at] = {Ground::Ice};
  });
}

sim::Layout paint_layout(const MapSource& source, sim::Theme theme, Point size, sim::Dice& dice) {
  sim::Layout layout{.theme = theme, .tiles = {size.x, size.y}};
  for_each_tile(layout.tiles.bounds(), [&](Point at) { layout.tiles[at].ground = Ground::Floor; });
  if (paint_theme(layout, source, dice)) mend(layout);
  layout.spots = find_spots(layout.tiles);
  return layout;
}

}  // namespace

int generated_capacity(const MapSource& source) {
  const Point size = generated_size(source, sim::kMaxContestants);
  return std::min(sim::kMaxContestants, size.x * size.y / kMinTilesPerContestant);
}

sim::Layout generate_layout(const MapSource& source, sim::Theme theme, int contestants, const sim::Seed& seed) {
  sim::Dice dice(seed, sim::Stream::Map);
  const Point size = generated_size(source, contestants);
  // Where hazards leave too little room, there are fewer of them. A meadow always has room.
  MapSource milder = source;
  for (int tries = 0; tries < kThemedTries; ++tries, milder.hazard_percent /= 2) {
    sim::Layout layout = paint_layout(milder, theme, size, dice);
    if (std::ssize(layout.spots) > contestants) return layout;
  }
  sim::Layout layout = paint_layout(source, sim::Theme::Meadow, size, dice);
  layout.theme = theme;
  return layout;
}

void add_pilgrimage(sim::Layout& layout, int players) {
  const int middle = layout.tiles.width() / 2;
  layout.shrine = spots_nearest(layout, {middle, 2}, 1).front();
  std::erase(layout.spots, *layout.shrine);
  layout.spawns = spots_nearest(layout, {middle, layout.tiles.height() - 5}, players);
}

}  // namespace slime::content
