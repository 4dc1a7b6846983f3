// A value, or a bit, for each tile.
#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "server/sim/geometry.hpp"

namespace slime::sim {

// It has a rim one tile wide, so that the neighbours of any tile can be read without a check.
template <class T>
class Grid {
 public:
  Grid() = default;
  Grid(int width, int height, const T& fill = {})
      : width_(width), height_(height), cells_(static_cast<std::size_t>(width + 2) * (height + 2), fill) {}

  int width() const { return width_; }
  int height() const { return height_; }
  Rect bounds() const { return {0, 0, width_ - 1, height_ - 1}; }
  // How far apart in memory two tiles lie, one above the other.
  int stride() const { return width_ + 2; }

  T& operator[](Point at) { return cells_[(at.y + 1) * stride() + at.x + 1]; }
  const T& operator[](Point at) const { return cells_[(at.y + 1) * stride() + at.x + 1]; }

 private:
  int width_ = 0;
  int height_ = 0;
  std::vector<T> cells_;
};

// In reading order.
template <class Visit>
void for_each_tile(const Rect& area, const Visit& visit) {
  for (int y = area.top; y <= area.bottom; ++y) {
    for (int x = area.left; x <= area.right; ++x) visit(Point(x, y));
  }
}

// A set of tiles, for finding the few that hold something in a wide area.
class TileSet {
 public:
  TileSet() = default;
  TileSet(int width, int height)
      : bounds_{0, 0, width - 1, height - 1}, row_words_((width + 63) / 64), words_(row_words_ * height) {}

  void add(Point at) { words_[word_of(at)] |= bit_of(at); }
  void remove(Point at) { words_[word_of(at)] &= ~bit_of(at); }
  bool has(Point at) const { return (words_[word_of(at)] & bit_of(at)) != 0; }

  // In reading order. `visit` may remove the tile that it is given.
  template <class Visit>
  void for_each_in(const Rect& wanted, const Visit& visit) const {
    const Rect area = wanted.clipped_to(bounds_);
    if (area.left > area.right) return;
    const int first = area.left >> 6;
    const int last = area.right >> 6;
    const std::uint64_t first_mask = ~std::uint64_t{0} << (area.left & 63);
    const std::uint64_t last_mask = ~std::uint64_t{0} >> (63 - (area.right & 63));
    for (int y = area.top; y <= area.bottom; ++y) {
      for (int word = first; word <= last; ++word) {
        std::uint64_t bits = words_[y * row_words_ + word];
        if (word == first) bits &= first_mask;
        if (word == last) bits &= last_mask;
        for (; bits != 0; bits &= bits - 1) visit(Point(word * 64 + std::countr_zero(bits), y));
      }
    }
  }

 private:
  int word_of(Point at) const { return at.y * row_words_ + (at.x >> 6); }
  static std::uint64_t bit_of(Point at) { return std::uint64_t{1} << (at.x & 63); }

  Rect bounds_;
  int row_words_ = 0;
  std::vector<std::uint64_t> words_;
};

}  // namespace slime::sim
