// A timing wheel: what is due on a tick, without a look at what is not.
#pragma once

#include <array>
#include <vector>

#include "server/sim/ids.hpp"

namespace slime::sim {

constexpr Tick kWheelTicks = 64;

// Ticks that are kWheelTicks apart share a slot.
template <class Entry>
class Wheel {
 public:
  explicit Wheel(std::size_t usual_per_tick) {
    for (std::vector<Entry>& slot : slots_) slot.reserve(usual_per_tick);
  }

  std::vector<Entry>& operator[](Tick tick) { return slots_[tick & (kWheelTicks - 1)]; }

 private:
  std::array<std::vector<Entry>, kWheelTicks> slots_;
};

}  // namespace slime::sim
