// Repeatable randomness, so that a picture follows from the place and the time and needs no state.
#pragma once

#include <cstdint>

namespace slime::client {

constexpr std::uint32_t scramble(std::uint32_t a, std::uint32_t b = 0, std::uint32_t c = 0) {
  std::uint32_t bits = a * 0x9e3779b1 ^ (b + 0x7f4a7c15) * 0x85ebca6b ^ (c + 0x165667b1) * 0xc2b2ae35;
  bits = (bits ^ bits >> 15) * 0x2c1b3c6d;
  bits = (bits ^ bits >> 12) * 0x297a2d39;
  return bits ^ bits >> 15;
}

// From 0 up to 1.
constexpr double chance(std::uint32_t a, std::uint32_t b = 0, std::uint32_t c = 0) {
  return scramble(a, b, c) / 4294967296.;
}

// From 0 up to `count`.
constexpr int pick(int count, std::uint32_t a, std::uint32_t b = 0, std::uint32_t c = 0) {
  return static_cast<int>(chance(a, b, c) * count);
}

}  // namespace slime::client
