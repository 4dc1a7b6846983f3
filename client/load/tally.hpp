// What a crowd of scripted players has measured.
#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace slime::load {

using Clock = std::chrono::steady_clock;

// Durations to a tenth of a millisecond, in memory that does not grow with their number.
class Histogram {
 public:
  void add(Clock::duration duration);
  // The least duration that this share of them do not exceed. 0 if there are none.
  double quantile_ms(double share) const;

 private:
  std::vector<std::uint64_t> counts_;
  std::uint64_t total_ = 0;
};

// Over the measured time alone.
struct Readings {
  std::uint64_t bytes = 0;
  std::uint64_t snapshots = 0;
  std::uint64_t matches_started = 0;
  std::uint64_t results_seen = 0;
  Histogram snapshot_gaps;  // Between reads that brought a snapshot of one match.
  Histogram input_delays;   // From sending a command to the snapshot that acknowledges it.
};

struct Tally {
  int clients = 0;
  int joined = 0;
  int never_joined = 0;
  int failed = 0;  // Before or after joining.
  double join_seconds = 0;
  double seconds = 0;
  std::map<std::string, int> errors;  // How often each sentence came up, over the whole run.
  Readings readings;
};

std::string to_json(const Tally& tally);
std::string to_text(const Tally& tally);

}  // namespace slime::load
