#include "proto/codec/tile_map.hpp"

#include <algorithm>

namespace slime::codec {
namespace {

constexpr std::uint32_t kGroundMask = 7;
constexpr std::uint32_t kHeightShift = 3;
constexpr std::uint32_t kHeightMask = 15;
constexpr std::uint32_t kNorthWallBit = 1U << 7;
constexpr std::uint32_t kWestWallBit = 1U << 8;

}  // namespace

void append_tiles(const Tile& tile, int count, v1::Map& map) {
  const std::uint32_t code = static_cast<std::uint32_t>(tile.ground) |
                             static_cast<std::uint32_t>(tile.height) << kHeightShift |
                             (tile.north_wall ? kNorthWallBit : 0) | (tile.west_wall ? kWestWallBit : 0);
  auto& runs = *map.mutable_runs();
  if (!runs.empty() && runs[runs.size() - 1] == code) {
    runs[runs.size() - 2] += count;
    return;
  }
  runs.Add(count);
  runs.Add(code);
}

std::optional<TileMap> TileMap::unpack(const v1::Map& map) {
  const auto is_side = [](std::uint32_t side) { return side >= 1 && side <= kMaxMapSide; };
  if (!is_side(map.width()) || !is_side(map.height()) || map.runs_size() % 2 != 0) return std::nullopt;
  TileMap tiles;
  tiles.width_ = static_cast<int>(map.width());
  tiles.height_ = static_cast<int>(map.height());
  const std::uint32_t area = map.width() * map.height();
  std::uint32_t end = 0;
  tiles.runs_.reserve(map.runs_size() / 2);
  for (int i = 0; i < map.runs_size(); i += 2) {
    const std::uint32_t count = map.runs(i);
    const std::uint32_t code = map.runs(i + 1);
    if (count == 0 || count > area - end || !v1::Map::Ground_IsValid(code & kGroundMask)) return std::nullopt;
    end += count;
    while (tiles.first_run_of_row_.size() * map.width() < end) tiles.first_run_of_row_.push_back(i / 2);
    tiles.runs_.push_back({end, code});
  }
  if (end != area) return std::nullopt;
  tiles.first_run_of_row_.push_back(tiles.runs_.size());
  return tiles;
}

Tile TileMap::at(int x, int y) const {
  if (!contains(x, y)) return {};
  const auto index = static_cast<std::uint32_t>(y * width_ + x);
  const auto run = std::ranges::upper_bound(runs_.begin() + first_run_of_row_[y],
                                            runs_.begin() + first_run_of_row_[y + 1], index, {}, &Run::end);
  return decode(run->code);
}

Tile TileMap::decode(std::uint32_t code) {
  return {.ground = static_cast<v1::Map::Ground>(code & kGroundMask),
          .height = static_cast<int>(code >> kHeightShift & kHeightMask),
          .north_wall = (code & kNorthWallBit) != 0,
          .west_wall = (code & kWestWallBit) != 0};
}

}  // namespace slime::codec
