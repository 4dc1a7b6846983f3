#include "server/runner/results/archive.hpp"

#include <fmt/format.h>

#include <vector>

#include "server/runner/entrant.hpp"

namespace slime::runner {

bool Archive::add(const v1::MatchRecord& record, const ResultsReader& reader) {
  const std::uint64_t hash = std::hash<std::string>()(record.hash());
  const auto [known, is_new] = hashes_.emplace(record.match(), hash);
  if (known->second != hash) {
    reader.fail(fmt::format("match {} is repeated with another result; remove one of its lines", record.match()));
  }
  if (is_new) tally_.add(record);
  if (tally_.rows.size() > kMaxNames + 1) reader.fail(fmt::format("there are more than {} bots", kMaxNames));
  return is_new;
}

std::string Archive::list_missing(std::uint64_t matches) const {
  constexpr std::size_t kMostGaps = 8;
  std::vector<std::string> gaps;
  std::uint64_t expected = 0;
  const auto reach = [&](std::uint64_t match) {
    if (match > expected && gaps.size() <= kMostGaps) {
      gaps.push_back(match == expected + 1 ? std::to_string(expected) : fmt::format("{}-{}", expected, match - 1));
    }
    expected = match + 1;
  };
  for (const auto& [match, hash] : hashes_) reach(match);
  reach(matches);
  if (gaps.size() > kMostGaps) gaps.back() = "and more";
  return fmt::to_string(fmt::join(gaps, ", "));
}

}  // namespace slime::runner
