// Tiles and the eight ways between them.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <vector>

namespace slime::sim {

constexpr int kMaxSide = 4096;
constexpr int kUnlimitedRange = 2 * kMaxSide;  // No two tiles are this far apart.

struct Point {
  std::int16_t x = 0;
  std::int16_t y = 0;

  constexpr Point() = default;
  constexpr Point(int column, int row) : x(static_cast<std::int16_t>(column)), y(static_cast<std::int16_t>(row)) {}
  bool operator==(const Point&) const = default;
};

constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
constexpr bool reads_before(Point a, Point b) { return a.y != b.y ? a.y < b.y : a.x < b.x; }

// std::abs cannot be used in a constant.
constexpr int magnitude(int value) { return value < 0 ? -value : value; }

// Steps north, east, south or west.
constexpr int steps_between(Point a, Point b) { return magnitude(a.x - b.x) + magnitude(a.y - b.y); }
// Steps where diagonals are allowed.
inline int tiles_between(Point a, Point b) { return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)); }
constexpr int squared_distance(Point a, Point b) { return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y); }
constexpr int sign(int value) { return static_cast<int>(value > 0) - static_cast<int>(value < 0); }

// The least whole number whose square is at least `value`.
constexpr int root_rounded_up(std::int64_t value) {
  int below = 0;
  for (int bit = 1 << std::bit_width(static_cast<std::uint64_t>(value)) / 2; bit != 0; bit >>= 1) {
    below += bit * static_cast<int>(std::int64_t{below + bit} * (below + bit) < value);
  }
  return value > 0 ? below + 1 : 0;
}

enum class Way : std::uint8_t { North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest };
using WayMask = std::uint8_t;  // Bit N stands for Way N.

inline constexpr std::array kCardinalWays{Way::North, Way::East, Way::South, Way::West};
inline constexpr std::array kAllWays{Way::North, Way::NorthEast, Way::East, Way::SouthEast,
                                     Way::South, Way::SouthWest, Way::West, Way::NorthWest};
constexpr WayMask kCardinalMask = 0b0101'0101;
constexpr WayMask kAllWaysMask = 0xff;
inline constexpr std::array<Point, 8> kWayOffsets{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

constexpr Point offset(Way way) { return kWayOffsets[static_cast<int>(way)]; }
constexpr Point operator+(Point from, Way way) { return from + offset(way); }
constexpr WayMask bit(Way way) { return static_cast<WayMask>(1U << static_cast<int>(way)); }
constexpr bool has(WayMask mask, Way way) { return (mask >> static_cast<int>(way) & 1) != 0; }
constexpr bool is_diagonal(Way way) { return (static_cast<int>(way) & 1) != 0; }
// Clockwise, in eighths of a turn.
constexpr Way turned(Way way, int eighths) { return static_cast<Way>((static_cast<int>(way) + eighths) & 7); }
constexpr Way opposite(Way way) { return turned(way, 4); }

// As a loop over kCardinalWays, written out so that each way is a constant.
template <class Visit>
[[gnu::always_inline]] inline void for_each_cardinal(const Visit& visit) {
  visit(Way::North), visit(Way::East), visit(Way::South), visit(Way::West);
}

inline constexpr std::array kWaysBySigns{Way::NorthWest, Way::North,     Way::NorthEast, Way::West,     Way::North,
                                         Way::East,      Way::SouthWest, Way::South,     Way::SouthEast};

// The way with the same signs as `delta`. North for no offset at all.
constexpr Way way_of(Point delta) { return kWaysBySigns[(sign(delta.y) + 1) * 3 + sign(delta.x) + 1]; }

// The cardinal way along the longer axis of `delta`.
inline Way cardinal_way_of(Point delta) {
  return way_of(std::abs(delta.x) > std::abs(delta.y) ? Point(delta.x, 0) : Point(0, delta.y));
}

// Both corners are inside.
struct Rect {
  int left = 0;
  int top = 0;
  int right = -1;
  int bottom = -1;

  static constexpr Rect around(Point centre, int reach_x, int reach_y) {
    return {centre.x - reach_x, centre.y - reach_y, centre.x + reach_x, centre.y + reach_y};
  }
  constexpr int width() const { return right - left + 1; }
  constexpr int height() const { return bottom - top + 1; }
  constexpr bool contains(Point at) const {
    return ((at.x - left) | (right - at.x) | (at.y - top) | (bottom - at.y)) >= 0;
  }
  constexpr Rect grown(int tiles) const { return {left - tiles, top - tiles, right + tiles, bottom + tiles}; }
  constexpr Rect clipped_to(const Rect& other) const {
    return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
            std::min(bottom, other.bottom)};
  }
  bool operator==(const Rect&) const = default;
};

// What a player sees: 41 by 25 tiles around its slime.
constexpr int kWindowWidth = 41;
constexpr int kWindowHeight = 25;
constexpr Rect window_around(Point centre) { return Rect::around(centre, kWindowWidth / 2, kWindowHeight / 2); }

// Puts tiles in reading order, each once.
inline void sort_distinct(std::vector<Point>& tiles) {
  std::ranges::sort(tiles, reads_before);
  tiles.erase(std::unique(tiles.begin(), tiles.end()), tiles.end());
}

struct Ring {
  Point centre;
  int radius = kUnlimitedRange;

  constexpr bool contains(Point at) const { return squared_distance(at, centre) <= radius * radius; }
  bool operator==(const Ring&) const = default;
};

}  // namespace slime::sim
