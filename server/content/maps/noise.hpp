// Smooth random hills, in whole numbers.
#pragma once

#include <cstdint>

#include "server/sim/grid.hpp"
#include "server/sim/random.hpp"

namespace slime::content {

class Noise {
 public:
  static constexpr int kTop = 255;

  // Peaks are about `spacing` tiles apart.
  Noise(const sim::Rect& bounds, int spacing, sim::Dice& dice);

  // Mixes in finer hills, which round off the lattice's corners.
  void roughen(const Noise& detail);

  int operator[](sim::Point at) const { return values_[at]; }
  // The value that this share of the tiles lie above.
  int level_under(int percent) const;

 private:
  sim::Grid<std::uint8_t> values_;
};

}  // namespace slime::content
