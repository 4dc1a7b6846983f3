// What a guardian can say.
#pragma once

#include <cstdint>
#include <string_view>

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

std::string_view text_of(Hint hint);

}  // namespace slime::ai
