#include "server/sim/terrain.hpp"

namespace slime::sim {
namespace {

constexpr std::array kSurfaceOfGround{Surface::Plain, Surface::Plain, Surface::Ice,
                                      Surface::Magma, Surface::Fatal, Surface::Fatal};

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
        const int rise = here[next].level - level;
        reach |= static_cast<unsigned>((tile[next].ground != Ground::Wall) & (rise <= 1)) << number(way);
        plain |= static_cast<unsigned>((here[next].surface == Surface::Plain) & (rise <= 0)) << number(way);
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
      const auto corner = [&, top = here->level + 1](Way upright, int row, Way across, int column) {
        const unsigned by_column = (sides & here[column].reach) >> number(upright);
        const unsigned by_row = (sides & here[row].reach) >> number(across);
        return (by_column & by_row & static_cast<unsigned>(here[row + column].level <= top))
               << number(way_of(offset(upright) + across));
      };
      here->reach = sides | corner(Way::North, -stride, Way::East, 1) | corner(Way::South, stride, Way::East, 1) |
                    corner(Way::South, stride, Way::West, -1) | corner(Way::North, -stride, Way::West, -1);
      here->safe = here->reach;
    }
  }
  if (has_hazards_) survey_dangers(area);
}

// It works outward from each tile of ice or hazard, since those are few.
void Terrain::survey_dangers(const Rect& area) {
  const Rect nearby = area.grown(1).clipped_to(bounds());
  for_each_tile(nearby, [&](Point danger) {
    const Surface surface = footing_[danger].surface;
    if (surface < Surface::Ice) return;
    for (const Way way : kAllWays) {
      const Point from = danger + opposite(way);
      if (area.contains(from) && (surface != Surface::Ice || leads_into_hazard(from, way)))
        footing_[from].safe &= ~bit(way);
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
bool Terrain::leads_into_hazard(Point from, Way way) const {
  Point at = from + way;
  for (int slid = 0; slid < slide_tiles_ && layout_->tiles[at].ground == Ground::Ice && is_open(at, way); ++slid) {
    at = at + way;
  }
  return is_hazard(layout_->tiles[at].ground);
}

bool Terrain::is_open(Point from, Way way) const {
  const auto is_side_open = [&](Point at, Way side) {
    return !has(layout_->tiles[at].thin_walls, side) && layout_->tiles[at + side].ground != Ground::Wall;
  };
  if (!is_diagonal(way)) return is_side_open(from, way);
  const Way left = turned(way, -1);
  const Way right = turned(way, 1);
  return is_side_open(from, left) && is_side_open(from, right) && is_side_open(from + left, right) &&
         is_side_open(from + right, left);
}

bool Terrain::has_clear_line(Point from, Point to) const {
  const Point delta = to - from;
  const int run = std::abs(delta.x);
  const int rise = std::abs(delta.y);
  const int eye_level = std::max(footing_[from].level, footing_[to].level);
  // Positive when the line leaves its tile by a side, negative by the top or bottom, and zero through a corner.
  int lead = run - rise;
  for (Point at = from; at != to;) {
    const Point step(lead >= 0 ? sign(delta.x) : 0, lead <= 0 ? sign(delta.y) : 0);
    if (!is_open(at, way_of(step))) return false;
    at = at + step;
    if (footing_[at].level > eye_level) return false;
    lead += 2 * (std::abs(step.y) * run - std::abs(step.x) * rise);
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
