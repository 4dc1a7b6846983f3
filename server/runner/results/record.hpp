// The units and limits of a v1::MatchRecord.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>

#include "server/sim/ids.hpp"
#include "slime/v1/tournament.pb.h"

namespace slime::runner {

constexpr std::uint32_t kResultsVersion = 1;
constexpr std::uint32_t kFallGridSide = 32;
constexpr std::uint32_t kPeriodTicks = 10 * sim::kTicksPerSecond;
constexpr std::uint32_t kMaxPeriods = 1440;  // Four hours. The last also holds whatever comes later.

constexpr std::uint32_t period_of(std::uint32_t tick) { return std::min(tick / kPeriodTicks, kMaxPeriods - 1); }

// In tiles.
constexpr std::uint32_t fall_cell_side(std::uint32_t width, std::uint32_t height) {
  return (std::max({width, height, 1U}) - 1) / kFallGridSide + 1;
}

// A draw also has a first place.
inline bool is_win(v1::Results::Ending ending, std::uint32_t place) {
  return place == 1 && (ending == v1::Results::WON || ending == v1::Results::STORY_FINISHED);
}

void add_eliminations(v1::Cause cause, std::uint64_t count, v1::Eliminations& total);
void add_eliminations(const v1::Eliminations& more, v1::Eliminations& total);
std::uint64_t count_eliminations(const v1::Eliminations& eliminations, v1::Cause cause);

// Adds to an element of a list, which grows to have it.
template <class Count>
void add_at(google::protobuf::RepeatedField<Count>& counts, std::uint32_t index, std::uint64_t more) {
  const int at = static_cast<int>(index);
  if (at >= counts.size()) counts.Resize(at + 1, 0);
  counts[at] += more;
}

std::string hash_text(std::uint64_t hash);

// Why a record from a file cannot be counted, as a phrase. Empty if it can.
std::string record_problem(const v1::MatchRecord& record);

}  // namespace slime::runner
