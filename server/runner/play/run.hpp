// A run's books: which matches remain, the files that they go to, and the tally.
#pragma once

#include <chrono>
#include <optional>

#include "server/runner/play/discipline.hpp"
#include "server/runner/play/dispatcher.hpp"
#include "server/runner/play/progress.hpp"
#include "server/runner/play/shard.hpp"
#include "server/runner/results/archive.hpp"

namespace slime::runner {

class Run : private Ledger {
 public:
  // Opens the files, and counts what the results file already holds. Throws InputError.
  Run(const RunOptions& options, Settings settings);

  void play();

  const Tally& tally() const { return archive_.tally(); }
  std::uint64_t seed() const { return settings_.seed; }
  std::uint64_t matches_left() const;
  double actions_per_cpu_second() const;
  std::uint64_t lost_replays() const { return lost_replays_; }

 private:
  void resume();
  void open_outputs();

  std::optional<std::uint64_t> next_match() override;
  void count(Played& played) override;
  const Names& retired() const override { return discipline_.retired(); }
  bool has_enough() const override { return matches_left() == 0; }
  void save_replay(const Played& played);

  const RunOptions& options_;
  Settings settings_;
  Shard shard_;
  Wanted wanted_;
  std::optional<OutputFile> results_;
  std::optional<OutputFile> events_;
  std::optional<Progress> progress_;
  Archive archive_;
  Discipline discipline_;
  std::uint64_t next_ = 0;
  std::uint64_t lost_replays_ = 0;
  std::uint64_t actions_ = 0;
  std::chrono::nanoseconds tick_loop_cpu_{0};
};

}  // namespace slime::runner
