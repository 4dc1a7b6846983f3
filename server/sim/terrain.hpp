// The ground as it is now: a layout, the blocks and crates on it, and which tile reaches which.
#pragma once

#include <memory>
#include <span>
#include <unordered_map>
#include <vector>

#include "server/sim/layout.hpp"
#include "server/sim/tile_set.hpp"

namespace slime::sim {

constexpr int kMaxPileBlocks = 16;

struct Block {
  std::uint8_t material = 0;
  std::uint16_t damage = 0;
};

// What a body finds on top of a tile.
enum class Surface : std::uint8_t { Plain, Crate, Shrine, Ice, Magma, Fatal };

struct Footing {
  WayMask reach;           // The neighbours with no wall between, and at most one level up.
  WayMask safe;            // Those of them that neither are a hazard nor slide a body into one.
  WayMask plain;           // Those that need no jump and have a plain surface. A step there never looks at them.
  std::uint8_t level : 5;  // The tile's height and its blocks.
  Surface surface : 3;
};
static_assert(kMaxHeight + kMaxPileBlocks < 1 << 5);

class Terrain {
 public:
  Terrain(std::shared_ptr<const Layout> layout, int slide_tiles);

  const Layout& layout() const { return *layout_; }
  const std::shared_ptr<const Layout>& shared_layout() const { return layout_; }
  Rect bounds() const { return footing_.bounds(); }
  const Footing& operator[](Point at) const { return footing_[at]; }
  const Footing& operator[](Cell cell) const { return footing_[cell]; }

  // Whether the line between two neighbours' centres touches no wall of either kind. Heights play no part.
  bool is_open(Cell from, Way way) const { return has(footing_[from].reach, way) || is_unwalled(from, way); }
  bool is_open(Point from, Way way) const { return is_open(footing_.cell_of(from), way); }
  // Whether the line between two centres touches no wall, and no tile higher than both of its ends.
  bool has_clear_line(Point from, Point to) const;
  // Whether a body can get from one tile to another in one move: a step, or a leap along a clear line.
  bool allows_move(Point from, Point to) const;

  // The tiles with blocks or a crate.
  const TileSet& piles() const { return piles_; }
  // Bottom first. A pile is a list that stands on its tile, so no block can be in mid-air.
  std::span<const Block> blocks(Point at) const;
  bool has_crate(Point at) const { return footing_[at].surface == Surface::Crate; }
  // Rises whenever a block comes or goes.
  std::uint32_t version() const { return version_; }

  void add_block(Point at, std::uint8_t material);
  void damage_block(Point at, int index);
  // The blocks above drop.
  void remove_block(Point at, int index);
  void set_crate(Point at, bool is_there);

 private:
  static std::uint32_t key_of(Point at) { return static_cast<std::uint32_t>(at.y) << 16 | at.x; }
  void pile_changed(Point at);
  void survey_around(Point at);
  void survey_reach(const Rect& area);
  void survey_dangers(const Rect& area);
  bool slides_into_hazard(Cell at, Way way) const;
  bool is_unwalled(Cell start, Way way) const;

  std::shared_ptr<const Layout> layout_;
  int slide_tiles_;
  bool has_hazards_ = false;
  std::uint32_t version_ = 0;
  Grid<Footing> footing_;
  TileSet piles_;
  std::unordered_map<std::uint32_t, std::vector<Block>> blocks_;  // Never iterated, so its order does not matter.
};

}  // namespace slime::sim
