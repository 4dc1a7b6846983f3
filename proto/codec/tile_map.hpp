// A Map message's tiles, packed into runs and unpacked again.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "slime/v1/match.pb.h"

namespace slime::codec {

constexpr int kMaxMapSide = 4096;

struct Tile {
  v1::Map::Ground ground = v1::Map::WALL;
  int height = 0;
  bool north_wall = false;  // Thin walls. The south and east ones belong to the neighbours.
  bool west_wall = false;

  bool operator==(const Tile&) const = default;
};

// Adds the next tiles, in reading order, to a map's runs.
void append_tiles(const Tile& tile, int count, v1::Map& map);

class TileMap {
 public:
  // Gives nothing if the map is too large, or its runs do not fill it exactly.
  static std::optional<TileMap> unpack(const v1::Map& map);

  int width() const { return width_; }
  int height() const { return height_; }
  bool contains(std::int64_t x, std::int64_t y) const { return x >= 0 && y >= 0 && x < width_ && y < height_; }
  // Everything beyond the edge is wall.
  Tile at(int x, int y) const;

  // A row from west to east, as `visit(tile, count)`.
  template <class Visit>
  void for_each_run(int y, const Visit& visit) const {
    const std::uint32_t row_end = (y + 1) * width_;
    for (std::uint32_t index = y * width_, run = first_run_of_row_[y]; index < row_end; index = runs_[run++].end) {
      visit(decode(runs_[run].code), std::min(runs_[run].end, row_end) - index);
    }
  }

 private:
  // The runs stay packed, so that a thousand connections to a large arena do not each hold all of its tiles.
  struct Run {
    std::uint32_t end;  // One past its last tile, counted in reading order.
    std::uint32_t code;
  };

  static Tile decode(std::uint32_t code);

  int width_ = 0;
  int height_ = 0;
  std::vector<Run> runs_;
  std::vector<std::uint32_t> first_run_of_row_;
};

}  // namespace slime::codec
