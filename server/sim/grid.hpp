// A value for each tile.
#pragma once

#include <cstdint>
#include <vector>

#include "server/sim/geometry.hpp"
#include "server/sim/huge_pages.hpp"

namespace slime::sim {

// A tile as an index, which is the same in every grid and set of one size. It spares a step its multiplications.
enum class Cell : std::uint32_t {};

// The size of a grid. It has a rim, one tile wide and two deep, so that what is near any tile can be read without a
// check.
class Extent {
 public:
  Extent() = default;
  Extent(int width, int height) : width_(width), height_(height) {
    for (const Way way : kAllWays) strides_[static_cast<int>(way)] = offset(way).y * stride() + offset(way).x;
  }

  int width() const { return width_; }
  int height() const { return height_; }
  Rect bounds() const { return {0, 0, width_ - 1, height_ - 1}; }
  std::size_t cells() const { return static_cast<std::size_t>(width_ + 2) * (height_ + 4); }
  // How far apart two cells lie: one above the other, or one along that way from the other.
  int stride() const { return width_ + 2; }
  int stride(Way way) const { return strides_[static_cast<int>(way)]; }

  Cell cell_of(Point at) const { return static_cast<Cell>((at.y + 2) * stride() + at.x + 1); }
  Cell next_cell(Cell cell, Way way) const { return static_cast<Cell>(static_cast<std::uint32_t>(cell) + stride(way)); }

 private:
  int width_ = 0;
  int height_ = 0;
  std::array<int, 8> strides_{};
};

template <class T>
class Grid : public Extent {
 public:
  Grid() = default;
  Grid(int width, int height) : Extent(width, height) {
    reserve_in_huge_pages(values_, cells());
    values_.resize(cells());
  }

  T& operator[](Cell cell) { return values_[static_cast<std::uint32_t>(cell)]; }
  const T& operator[](Cell cell) const { return values_[static_cast<std::uint32_t>(cell)]; }
  T& operator[](Point at) { return (*this)[cell_of(at)]; }
  const T& operator[](Point at) const { return (*this)[cell_of(at)]; }

 private:
  std::vector<T> values_;
};

// In reading order.
template <class Visit>
constexpr void for_each_tile(const Rect& area, const Visit& visit) {
  for (int y = area.top; y <= area.bottom; ++y) {
    for (int x = area.left; x <= area.right; ++x) visit(Point(x, y));
  }
}

}  // namespace slime::sim
