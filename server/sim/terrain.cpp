#include "server/sim/terrain.hpp"

namespace slime::sim {
namespace {

constexpr std::array kSurfaceOfGround{Surface::Plain, Surface::Plain, Surface::Ice,
                                      Surface::Magma, Surface::Fatal, Surface::Fatal};

[[gnu::always_inline]] inline void add_way(Way way, bool is_open, int level, Footing next, unsigned& reach,
                                           unsigned& plain) {
  reach |= static_cast<unsigned>(all_of(is_open, next.level <= level + 1)) << number(way);
  plain |= static_cast<unsigned>(all_of(next.surface == Surface::Plain, next.level <= level)) << number(way);
}

}  // namespace

Terrain::Terrain(std::shared_ptr<const Layout> layout, int slide_tiles)
    : layout_(std::move(layout)),
      slide_tiles_(slide_tiles),
      footing_(layout_->tiles.width(), layout_->tiles.height()),
      piles_(footing_.width(), footing_.height()) {
  for_each_tile(bounds(), [&](Point at) {
    const Tile& tile = layout_->tiles[at];
    footing_[at].level = tile.height;
    footing_[at].surface = kSurfaceOfGround[number(tile.ground)];
    has_hazards_ |= is_hazard(tile.ground);
  });
  if (layout_->shrine) footing_[*layout_->shrine].surface = Surface::Shrine;
  survey_reach(bounds());
}

// A diagonal line passes through a corner, so it is clear only if both ways round that corner are.
void Terrain::survey_reach(const Rect& area) {
  const int stride = footing_.stride();
  for (int y = area.top; y <= area.bottom; ++y) {
    const Tile* tile = &layout_->tiles[Point(area.left, y)];
    Footing* here = &footing_[Point(area.left, y)];
    for (int x = area.left; x <= area.right; ++x, ++tile, ++here) {
      unsigned reach = 0;
      unsigned plain = 0;
      const auto look = [&, level = here->level](Way way, int next) {
        add_way(way, tile[next].ground != Ground::Wall, level, here[next], reach, plain);
      };
      look(Way::North, -stride), look(Way::East, 1), look(Way::South, stride), look(Way::West, -1);
      reach = tile->ground == Ground::Wall ? 0 : reach & ~tile->thin_walls;
      here->reach = reach;
      here->plain = plain & reach;
    }
  }
  for (int y = area.top; y <= area.bottom; ++y) {
    Footing* here = &footing_[Point(area.left, y)];
    for (int x = area.left; x <= area.right; ++x, ++here) {
      const unsigned sides = here->reach;
      unsigned reach = sides;
      unsigned plain = here->plain;
      const auto corner = [&, level = here->level](Way upright, int row, Way across, int column) {
        const unsigned by_column = (sides & here[column].reach) >> number(upright);
        const unsigned by_row = (sides & here[row].reach) >> number(across);
        add_way(way_of(offset(upright) + across), (by_column & by_row & 1) != 0, level, here[row + column], reach,
                plain);
      };
      corner(Way::North, -stride, Way::East, 1), corner(Way::South, stride, Way::East, 1);
      corner(Way::South, stride, Way::West, -1), corner(Way::North, -stride, Way::West, -1);
      here->reach = reach;
      here->plain = plain & reach;
      here->safe = here->reach;
    }
  }
  if (has_hazards_) survey_dangers(area);
}

// It works outward from each tile of ice or hazard, since those are few.
void Terrain::survey_dangers(const Rect& area) {
  for_each_tile(area.grown(1).clipped_to(bounds()), [&](Point danger) {
    const Cell cell = footing_.cell_of(danger);
    const Surface surface = footing_[cell].surface;
    if (surface < Surface::Ice) return;
#pragma GCC unroll 8
    for (const Way way : kAllWays) {
      const bool is_unsafe =
          all_of(area.contains(danger + opposite(way)), surface != Surface::Ice || slides_into_hazard(cell, way));
      footing_[footing_.next_cell(cell, opposite(way))].safe &= ~(static_cast<unsigned>(is_unsafe) << number(way));
    }
  });
  // Deep in magma, the only way out is through more of it.
  for_each_tile(area, [&](Point at) {
    Footing& here = footing_[at];
    if (here.surface != Surface::Magma || (here.safe & kCardinalMask) != 0) return;
    for (const Way way : kAllWays)
      here.safe |= footing_[at + way].surface == Surface::Magma ? here.reach & bit(way) : 0;
  });
}

// Blocks can only stop a slide, so they are left out: the answer then never needs repair from afar.
[[gnu::always_inline]] inline bool Terrain::slides_into_hazard(Cell at, Way way) const {
  const Grid<Tile>& tiles = layout_->tiles;
  for (int slid = 0; slid < slide_tiles_ && tiles[at].ground == Ground::Ice && is_open(at, way); ++slid) {
    at = tiles.next_cell(at, way);
  }
  return is_hazard(tiles[at].ground);
}

bool Terrain::is_unwalled(Cell start, Way way) const {
  const Grid<Tile>& tiles = layout_->tiles;
  const auto is_side_open = [&](Cell at, Way side) {
    return all_of(!has(tiles[at].thin_walls, side), tiles[tiles.next_cell(at, side)].ground != Ground::Wall);
  };
  if (!is_diagonal(way)) return is_side_open(start, way);
  const Way left = turned(way, -1);
  const Way right = turned(way, 1);
  return all_of(is_side_open(start, left), is_side_open(start, right),
                is_side_open(tiles.next_cell(start, left), right), is_side_open(tiles.next_cell(start, right), left));
}

bool Terrain::has_clear_line(Point from, Point to) const {
  const Point delta = to - from;
  const int run = std::abs(delta.x);
  const int rise = std::abs(delta.y);
  const int eye_level = std::max(footing_[from].level, footing_[to].level);
  // Negative when the line leaves its tile by the top or bottom, zero through a corner, and positive by a side.
  int lead = run - rise;
  const std::array ways{way_of({0, delta.y}), way_of(delta), way_of({delta.x, 0})};
  const std::array leads{2 * run, 2 * (run - rise), -2 * rise};
  const Cell end = footing_.cell_of(to);
  for (Cell at = footing_.cell_of(from); at != end;) {
    const int exit = sign(lead) + 1;
    if (!is_open(at, ways[exit])) return false;
    at = footing_.next_cell(at, ways[exit]);
    if (footing_[at].level > eye_level) return false;
    lead += leads[exit];
  }
  return true;
}

bool Terrain::allows_move(Point from, Point to) const {
  if (tiles_between(from, to) == 1) return has(footing_[from].reach, way_of(to - from));
  return bounds().contains(to) && footing_[to].level <= footing_[from].level + 1 && has_clear_line(from, to);
}

std::span<const Block> Terrain::blocks(Point at) const {
  if (footing_[at].level == layout_->tiles[at].height) return {};
  return blocks_.at(key_of(at));
}

void Terrain::add_block(Point at, std::uint8_t material) {
  blocks_[key_of(at)].push_back({.material = material});
  pile_changed(at);
}

void Terrain::damage_block(Point at, int index) { ++blocks_.at(key_of(at)).at(index).damage; }

void Terrain::remove_block(Point at, int index) {
  std::vector<Block>& pile = blocks_.at(key_of(at));
  pile.erase(pile.begin() + index);
  pile_changed(at);
}

void Terrain::set_crate(Point at, bool is_there) {
  footing_[at].surface = is_there ? Surface::Crate : Surface::Plain;
  piles_.put(at, is_there);
  survey_around(at);
}

void Terrain::pile_changed(Point at) {
  ++version_;
  const Tile& tile = layout_->tiles[at];
  const std::size_t count = blocks_.at(key_of(at)).size();
  footing_[at].level = tile.height + count;
  footing_[at].surface = count == 0 ? kSurfaceOfGround[number(tile.ground)] : Surface::Plain;
  piles_.put(at, count > 0);
  survey_around(at);
}

void Terrain::survey_around(Point at) { survey_reach(Rect::around(at, 1, 1).clipped_to(bounds())); }

}  // namespace slime::sim
