// Plays matches one after another on one thread, and keeps the bots' processes from each to the next.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "server/runner/external/bot_process.hpp"
#include "server/runner/play/event_log.hpp"
#include "server/runner/play/settings.hpp"

namespace slime::runner {

// What to make of each match, beside its record.
struct Wanted {
  bool events = false;
  bool replay = false;
  bool rerun = false;  // The record's command.
  bool line = false;
  std::string digest;             // For the record.
  sim::Tick ticks = sim::kNever;  // The match is given up after this many.
};

struct Played {
  v1::MatchRecord record;
  std::string line;  // The record, for a results file.
  EventLog events;
  std::string replay;
  std::chrono::nanoseconds tick_loop_cpu{0};
};

class Referee {
 public:
  Referee(const Settings& settings, Wanted wanted)
      : settings_(settings), wanted_(std::move(wanted)), processes_(settings.entrants.size()) {}

  // Retired bots leave at once. Throws Interrupted.
  Played play(std::uint64_t index, const Names& retired);

 private:
  match::Setup set_up(std::uint64_t index, const std::vector<std::size_t>& seated) const;
  void label(std::uint64_t index, const Names& retired, v1::MatchRecord& record) const;

  const Settings& settings_;
  Wanted wanted_;
  std::vector<std::unique_ptr<BotProcess>> processes_;  // For each entrant.
};

}  // namespace slime::runner
