// The ground and all that is fixed to it. It is drawn a row at a time from the north, so that near things hide far.
#pragma once

#include <vector>

#include "client/sdl/draw/view.hpp"

namespace slime::client {

inline constexpr std::array<Point, 4> kSides{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

// What darkens the land, so many tiles outside the map.
inline Color shade_beyond(int tiles) { return with_alpha(kInk, std::min(50 + 26 * tiles, 165)); }

// The strip of a rectangle that lies along one of its sides, `depth` pixels in.
inline Rect strip(Rect area, Point side, int depth = 0, int thickness = 1) {
  if (side.y != 0) return {area.x, side.y < 0 ? area.y + depth : area.bottom() - thickness - depth, area.w, thickness};
  return {side.x < 0 ? area.x + depth : area.right() - thickness - depth, area.y, thickness, area.h};
}

class Land {
 public:
  // Looks up the tiles that can be in view, and no others.
  explicit Land(const View& view);

  Rect tiles() const { return tiles_.inset(1); }
  void draw_ground(int row) const;
  // In land_fixtures.cpp: blocks, thin walls, props and the storm.
  void draw_fixtures(int row) const;
  // The glow of magma and of burning props, over everything else.
  void draw_lights() const;

 private:
  struct Cell {
    codec::Tile tile;
    const v1::Pile* pile = nullptr;
    bool is_prop = false;
    int beyond = 0;  // How many tiles outside the map it is.
    bool is_stormy = false;
    bool is_doomed = false;  // Outside the next ring.
    int ground_pixels = 0;   // How far up it is drawn.
    int top_pixels = 0;      // With its blocks.
  };

  Cell look_up(Point tile) const;
  Cell look_up_outskirts(Point tile, Point nearest) const;
  const Cell& cell(Point tile) const { return cells_[(tile.y - tiles_.y) * tiles_.w + tile.x - tiles_.x]; }
  Rect square(Point tile, int raised_pixels) const;

  void draw_tile(Point tile, Rect top, int drop) const;
  void draw_top(Point tile, Rect top) const;
  void draw_face(Point tile, Rect face) const;
  void draw_edge(Point tile, Rect top, Point side) const;
  void draw_pile(Point tile) const;
  void draw_thin_walls(Point tile) const;
  void draw_storm_over(Point tile) const;

  const View& view_;
  Rect tiles_;
  std::vector<Cell> cells_;
};

}  // namespace slime::client
