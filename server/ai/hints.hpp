// What a guardian can say.
#pragma once

#include <cstdint>
#include <string_view>

#include "server/sim/rules.hpp"

namespace slime::ai {

enum class Hint : std::uint8_t {
  Shrine,
  Strike,
  Surround,
  Carry,
  Shove,
  Charge,
  Magma,
  Ice,
  Build,
  Hurry,
  SittingStill
};

constexpr std::uint32_t hint_bit(Hint hint) { return 1U << static_cast<int>(hint); }

Hint hint_about(sim::Tactic tactic);
std::string_view text_of(Hint hint);

}  // namespace slime::ai
