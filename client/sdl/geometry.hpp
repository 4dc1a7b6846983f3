// Places on the canvas, in pixels, and on the map, in tiles.
#pragma once

#include <algorithm>
#include <cmath>

namespace slime::client {

struct Point {
  int x = 0;
  int y = 0;

  bool operator==(const Point&) const = default;
  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  Point operator*(int factor) const { return {x * factor, y * factor}; }
  Point operator/(int divisor) const { return {x / divisor, y / divisor}; }
};

inline int steps_between(Point a, Point b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y); }

struct Rect {
  int x = 0;
  int y = 0;
  int w = 0;
  int h = 0;

  int right() const { return x + w; }
  int bottom() const { return y + h; }
  Point corner() const { return {x, y}; }
  Point centre() const { return {x + w / 2, y + h / 2}; }
  bool contains(Point p) const { return p.x >= x && p.y >= y && p.x < right() && p.y < bottom(); }
  Rect inset(int by) const { return {x + by, y + by, w - 2 * by, h - 2 * by}; }
  Rect moved(Point by) const { return {x + by.x, y + by.y, w, h}; }
  Rect clipped(Rect to) const {
    const int left = std::max(x, to.x);
    const int top = std::max(y, to.y);
    return {left, top, std::max(0, std::min(right(), to.right()) - left),
            std::max(0, std::min(bottom(), to.bottom()) - top)};
  }
};

// A place between tiles, with a height in levels.
struct Spot {
  double x = 0;
  double y = 0;
  double z = 0;
};

inline Spot between(Spot from, Spot to, double part) {
  return {std::lerp(from.x, to.x, part), std::lerp(from.y, to.y, part), std::lerp(from.z, to.z, part)};
}

inline int rounded(double value) { return static_cast<int>(std::floor(value + 0.5)); }

// How far through `length` the time `elapsed` is, from 0 to 1.
inline double progress(double elapsed, double length) { return length > 0 ? std::clamp(elapsed / length, 0., 1.) : 1; }

// The remainder that is never negative.
inline int wrap(int value, int period) { return (value % period + period) % period; }

// The game is drawn on a canvas of at least this size, which the window magnifies.
constexpr Point kLeastCanvas{640, 360};
// With tiles of this size, the largest canvas shows 38 by 22 of them: less than a server's window.
constexpr Point kLargestCanvas{684, 400};
constexpr int kTilePixels = 18;
constexpr int kLevelPixels = 7;

// The middle of a place's tile in the picture of the whole world, where what is higher is drawn further up.
inline Point project(Spot spot) {
  return {rounded((spot.x + 0.5) * kTilePixels), rounded((spot.y + 0.5) * kTilePixels - spot.z * kLevelPixels)};
}

}  // namespace slime::client
