// A plain step as one integer: see Snapshot.steps.
#pragma once

#include <array>
#include <cstdint>

namespace slime::codec {

// Clockwise from north.
constexpr std::array<int, 8> kStepX{0, 1, 1, 1, 0, -1, -1, -1};
constexpr std::array<int, 8> kStepY{-1, -1, 0, 1, 1, 1, 0, -1};

constexpr std::uint32_t pack_step(std::uint32_t body, std::uint32_t direction) { return body << 3 | direction; }
constexpr std::uint32_t step_body(std::uint32_t step) { return step >> 3; }
constexpr std::uint32_t step_direction(std::uint32_t step) { return step & 7; }

}  // namespace slime::codec
