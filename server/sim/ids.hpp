// The small value types that the whole simulation speaks in.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace slime::sim {

__extension__ using Wide = unsigned __int128;

using Tick = std::int32_t;
constexpr Tick kTicksPerSecond = 20;
constexpr Tick kNever = INT32_MAX;

// Bodies count from 1, contestants first. A row lasts the whole match.
enum class BodyId : std::uint32_t {};
constexpr BodyId kNobody{0};

// Seats count from 0, in the order in which the players were given to the match.
enum class SeatId : std::uint32_t {};

template <class Enum>
constexpr std::uint32_t number(Enum value) {
  return static_cast<std::uint32_t>(value);
}

// A vector that only its own kind of id can index.
template <class Id, class T>
struct Column {
  std::vector<T> rows;
  T& operator[](Id id) { return rows[number(id)]; }
  const T& operator[](Id id) const { return rows[number(id)]; }
  bool has(Id id) const { return number(id) < rows.size(); }
};

// As push_back, which would first spill a small value to the stack and then stall on reading it back.
template <class T>
[[gnu::always_inline]] inline T& append(std::vector<T>& list, T value) {
  return list.emplace_back() = value;
}

// As &&, but with no branch: for cheap conditions that cannot be predicted.
constexpr bool all_of(std::same_as<bool> auto... conditions) { return (static_cast<int>(conditions) & ...) != 0; }

struct Seed {
  std::uint64_t high = 0;
  std::uint64_t low = 0;

  bool operator==(const Seed&) const = default;
};

// Each beats the one before it, and rock beats scissors.
enum class Hand : std::uint8_t { Rock, Paper, Scissors };

enum class Cause : std::uint8_t { None, Duel, Storm, Creature, Burned, Drowned, Fell, Struck, Left, OutOfTime };

}  // namespace slime::sim
