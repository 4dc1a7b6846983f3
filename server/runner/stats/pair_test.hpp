// Which of two bots is better, as soon as that is known. They play pairs of matches on one seed with their seats
// swapped, and the one with the better sum of places is ahead in that pair.
//
// This is Wald's sequential test in both directions: "each is ahead half the time" against "this one is ahead 55% of
// the time". Of equal bots it names one better in under 5% of runs, however long they go on.
#pragma once

#include <cstdint>
#include <map>

#include "slime/v1/tournament.pb.h"

namespace slime::runner {

class PairTest {
 public:
  // One match of a pair, with the number of places by which the first bot led. They may come in any order: pairs are
  // judged in theirs.
  void add_half(std::uint64_t pair, std::int64_t lead);

  bool is_decided() const { return result_.verdict() != v1::Comparison::UNDECIDED; }
  // Without the names.
  const v1::Comparison& result() const { return result_; }

 private:
  struct Pair {
    int halves = 0;
    std::int64_t lead = 0;
  };

  void judge(std::int64_t lead);

  std::map<std::uint64_t, Pair> unjudged_;
  v1::Comparison result_;
};

}  // namespace slime::runner
