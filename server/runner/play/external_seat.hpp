// A bot's process in a seat of one match, in lockstep: the match waits for each reply.
#pragma once

#include <memory>
#include <optional>

#include "server/match/broadcast.hpp"
#include "server/match/match.hpp"
#include "server/runner/entrant.hpp"
#include "server/runner/external/bot_process.hpp"
#include "server/runner/external/briefing.hpp"

namespace slime::runner {

// After a fault the slime leaves the match, and the process is gone, to be started again for the next.
class ExternalSeat {
 public:
  // `process` outlives the match, and is started if it is null.
  ExternalSeat(match::Match& match, match::Broadcast& broadcast, sim::SeatId seat, const Entrant& entrant,
               const BotLimits& limits, std::unique_ptr<BotProcess>& process);

  // Gives up the match without a word to the bot.
  void retire();

  // Before the first tick and after each. Prompt every seat, then collect from every seat.
  void prompt();
  void collect();

  bool is_done() const { return is_done_; }
  // Adds the turns and any fault.
  void describe(v1::MatchRecord& record) const;

 private:
  void start_level_if_new();
  void offer_turn();
  void finish();
  void fail(const BotFailure& failure);

  match::Match& match_;
  match::Broadcast& broadcast_;
  sim::SeatId seat_;
  const Entrant& entrant_;
  const BotLimits& limits_;
  std::unique_ptr<BotProcess>& process_;

  match::Viewer viewer_;
  Briefing briefing_;
  v1::Snapshot view_;
  v1::Snapshot news_;
  std::optional<std::pair<int, int>> level_;  // Its number and attempt.
  std::uint32_t turns_ = 0;
  std::optional<v1::BotFault> fault_;
  bool is_thinking_ = false;
  bool is_done_ = false;
};

}  // namespace slime::runner
