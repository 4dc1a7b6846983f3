// A set of tiles, for finding the few that hold something in a wide area.
#pragma once

#include <array>
#include <bit>
#include <vector>

#include "server/sim/grid.hpp"
#include "server/sim/ids.hpp"

namespace slime::sim {

constexpr int kMaxDiamondSteps = 10;

// The tiles within so many steps of a square's middle: a bit for each, row by row.
inline constexpr auto kDiamonds = [] {
  std::array<std::array<std::uint32_t, 2 * kMaxDiamondSteps + 1>, kMaxDiamondSteps + 1> diamonds{};
  for (int steps = 0; steps <= kMaxDiamondSteps; ++steps) {
    for_each_tile({0, 0, 2 * steps, 2 * steps}, [&](Point at) {
      if (steps_between(at, {steps, steps}) <= steps) diamonds[steps][at.y] |= 1U << at.x;
    });
  }
  return diamonds;
}();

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

  // The same, for those within at most kMaxDiamondSteps of a tile, and none if `steps` is negative. Where they are
  // cannot be predicted, so one loop takes every row.
  template <class Visit>
  [[gnu::always_inline]] void for_each_within(Point centre, int steps, const Visit& visit) const {
    const Rect square = Rect::around(centre, steps, steps);
    const Rect area = square.clipped_to(bounds());
    if (area.width() <= 0 || area.height() <= 0) return;
    const std::uint32_t columns = (1U << area.width()) - 1;
    const std::uint32_t* diamond = &kDiamonds[steps][area.top - square.top];
    const auto cell = static_cast<std::uint32_t>(cell_of({area.left, area.top}));
    std::array<std::uint32_t, 2 * kMaxDiamondSteps + 1> rows;
    std::uint32_t filled_rows = 0;
    for (int row = area.height() - 1; row >= 0; --row) {
      rows[row] = bits_from(Cell{cell + row * stride()}) & diamond[row] >> (area.left - square.left) & columns;
      filled_rows = 2 * filled_rows + static_cast<std::uint32_t>(rows[row] != 0);
    }
    while (filled_rows != 0) {
      const int row = std::countr_zero(filled_rows);
      const Point at(area.left + std::countr_zero(rows[row]), area.top + row);
      rows[row] &= rows[row] - 1;
      filled_rows ^= static_cast<std::uint32_t>(rows[row] == 0) << row;
      visit(at);
    }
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
    const std::uint64_t* word = &words_[word_of(cell)];
    return static_cast<std::uint64_t>((Wide{word[1]} << 64 | word[0]) >> shift);
  }

  std::vector<std::uint64_t> words_;
};

}  // namespace slime::sim
