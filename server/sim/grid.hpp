// A value, or a bit, for each tile.
#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "server/sim/geometry.hpp"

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
  Grid(int width, int height, const T& fill = {}) : Extent(width, height), values_(cells(), fill) {}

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

// A set of tiles, for finding the few that hold something in a wide area.
class TileSet : public Extent {
 public:
  TileSet() = default;
  TileSet(int width, int height) : Extent(width, height), words_(cells() / 64 + 2) {}

  void add(Cell cell) { words_[word_of(cell)] |= bit_of(cell); }
  void remove(Cell cell) { words_[word_of(cell)] &= ~bit_of(cell); }
  [[gnu::always_inline]] void prefetch(Cell cell) const { __builtin_prefetch(&words_[word_of(cell)]); }
  void put(Point at, bool is_in) { is_in ? add(cell_of(at)) : remove(cell_of(at)); }
  bool has(Point at) const { return (words_[word_of(cell_of(at))] & bit_of(cell_of(at))) != 0; }

  // In reading order. `visit` may remove the tile that it is given.
  template <class Visit>
  void for_each_in(const Rect& wanted, const Visit& visit) const {
    const Rect area = wanted.clipped_to(bounds());
    for (int y = area.top; y <= area.bottom; ++y) for_each_in_row(y, area.left, area.right, visit);
  }

  // The same, for part of a row that lies within the bounds.
  template <class Visit>
  [[gnu::always_inline]] void for_each_in_row(int y, int left, int right, const Visit& visit) const {
    for (int x = left; x <= right; x += 64) {
      std::uint64_t bits = bits_from(cell_of({x, y})) & ~std::uint64_t{0} >> std::max(0, 63 - (right - x));
      for (; bits != 0; bits &= bits - 1) visit(Point(x + std::countr_zero(bits), y));
    }
  }

 private:
  static std::uint32_t word_of(Cell cell) { return static_cast<std::uint32_t>(cell) / 64; }
  static std::uint64_t bit_of(Cell cell) { return std::uint64_t{1} << static_cast<std::uint32_t>(cell) % 64; }

  // The 64 cells that start there.
  std::uint64_t bits_from(Cell cell) const {
    const std::uint32_t shift = static_cast<std::uint32_t>(cell) % 64;
    return words_[word_of(cell)] >> shift | words_[word_of(cell) + 1] << 1 << (63 - shift);
  }

  std::vector<std::uint64_t> words_;
};

}  // namespace slime::sim
