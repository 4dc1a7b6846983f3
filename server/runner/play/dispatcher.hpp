// Plays matches on several threads, with the results that one thread would give.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "server/runner/play/referee.hpp"

namespace slime::runner {

// Which matches are to be played, and what becomes of them. It is called by one thread at a time.
class Ledger {
 public:
  virtual ~Ledger() = default;

  virtual std::optional<std::uint64_t> next_match() = 0;
  // In the order of next_match(), each played with just those bots retired that were so after the one before.
  virtual void count(Played& played) = 0;
  // It only grows.
  virtual const Names& retired() const = 0;
  // Matches under way are then dropped.
  virtual bool has_enough() const = 0;
};

// Returns early if it is interrupted. Whatever else a thread throws is thrown here, once all have stopped.
void dispatch_matches(const Settings& settings, const Wanted& wanted, std::size_t jobs, Ledger& ledger);

}  // namespace slime::runner
