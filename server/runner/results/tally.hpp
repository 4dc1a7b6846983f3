// Sums over matches. They are whole numbers, so the order of the matches changes nothing.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "server/runner/results/record.hpp"
#include "server/runner/stats/pair_test.hpp"
#include "server/runner/stats/ratings.hpp"

namespace slime::runner {

// Of one bot, or of all wild slimes.
struct Row {
  Item item = 0;  // In the rankings.
  v1::Standing standing;
  v1::Report::Detail detail;
  std::uint64_t place_sum = 0;
};

struct Tally {
  void add(const v1::MatchRecord& record);

  std::string preset;
  std::string seed;
  std::uint64_t matches = 0;
  std::uint64_t actions = 0;
  std::uint64_t hash = 0;
  std::array<std::uint64_t, v1::Results::Ending_ARRAYSIZE> endings{};
  std::map<std::uint32_t, std::uint64_t> lengths;  // How many matches took each number of ticks.
  std::map<std::string, Row, std::less<>> rows;
  std::map<Ranking, std::uint64_t> rankings;
  std::vector<v1::TableRecord> tables;
  std::array<std::uint64_t, kFallGridSide * kFallGridSide> falls{};
  std::uint32_t width = 0;  // Of the largest map.
  std::uint32_t height = 0;
  google::protobuf::RepeatedField<std::uint64_t> lost_in_level;
  std::uint64_t story_attempts = 0;
  std::vector<std::string> compared;  // Two names, or none.
  PairTest comparison;
};

}  // namespace slime::runner
