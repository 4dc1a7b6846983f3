#include "client/load/tally.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "common/json.hpp"

namespace slime::load {
namespace {

constexpr int kBucketsPerMs = 10;
constexpr std::chrono::microseconds kBucket{1000 / kBucketsPerMs};
constexpr Clock::duration kLongestKept = std::chrono::minutes(1);

std::vector<JsonMember> summarize(const Tally& tally) {
  const auto rounded = [](double value) { return std::round(value * 100) / 100; };
  const auto rate = [&](std::uint64_t count) {
    return tally.seconds > 0 ? rounded(static_cast<double>(count) / tally.clients / tally.seconds) : 0;
  };
  int errors = 0;
  for (const auto& [sentence, count] : tally.errors) errors += count;
  const Readings& readings = tally.readings;
  return {{"clients", tally.clients},
          {"joined", tally.joined},
          {"errors", errors},
          {"join_seconds", rounded(tally.join_seconds)},
          {"seconds", rounded(tally.seconds)},
          {"matches_started", static_cast<std::int64_t>(readings.matches_started)},
          {"results_seen", static_cast<std::int64_t>(readings.results_seen)},
          {"bytes_per_client_second", rate(readings.bytes)},
          {"snapshots_per_client_second", rate(readings.snapshots)},
          {"snapshot_gap_p50_ms", readings.snapshot_gaps.quantile_ms(0.5)},
          {"snapshot_gap_p99_ms", readings.snapshot_gaps.quantile_ms(0.99)},
          {"input_delay_p50_ms", readings.input_delays.quantile_ms(0.5)},
          {"input_delay_p99_ms", readings.input_delays.quantile_ms(0.99)}};
}

}  // namespace

void Histogram::add(Clock::duration duration) {
  const std::size_t bucket = std::min(duration, kLongestKept) / kBucket;
  if (bucket >= counts_.size()) counts_.resize(bucket + 1);
  ++counts_[bucket];
  ++total_;
}

double Histogram::quantile_ms(double share) const {
  std::uint64_t seen = 0;
  for (std::size_t bucket = 0; bucket < counts_.size(); ++bucket) {
    seen += counts_[bucket];
    if (static_cast<double>(seen) >= share * static_cast<double>(total_))
      return static_cast<double>(bucket) / kBucketsPerMs;
  }
  return 0;
}

std::string to_json(const Tally& tally) { return json_object(summarize(tally)) + "\n"; }

std::string to_text(const Tally& tally) {
  std::string text;
  for (const auto& [key, value] : summarize(tally)) {
    std::string label(key);
    std::ranges::replace(label, '_', ' ');
    text += std::visit([&](const auto& number) { return fmt::format("{:<28}{:>10}\n", label, number); }, value);
  }
  return text;
}

}  // namespace slime::load
