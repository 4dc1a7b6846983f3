#include "server/runner/stats/pair_test.hpp"

#include <algorithm>
#include <cmath>

namespace slime::runner {
namespace {

constexpr double kBetterShare = 0.55;
constexpr double kErrorRate = 0.05;

// The log of the likelihood ratio for the bot with those pairs ahead and behind. A level pair is half of each.
double evidence(std::uint64_t ahead, std::uint64_t behind, std::uint64_t pairs) {
  const double half_of_level = static_cast<double>(pairs - ahead - behind) / 2;
  return (static_cast<double>(ahead) + half_of_level) * std::log(2 * kBetterShare) +
         (static_cast<double>(behind) + half_of_level) * std::log(2 * (1 - kBetterShare));
}

}  // namespace

void PairTest::add_half(std::uint64_t pair, std::int64_t lead) {
  ++unjudged_[pair].halves;
  unjudged_[pair].lead += lead;
  while (!is_decided() && unjudged_[result_.pairs()].halves == 2)
    judge(unjudged_.extract(result_.pairs()).mapped().lead);
}

void PairTest::judge(std::int64_t lead) {
  result_.set_pairs(result_.pairs() + 1);
  if (lead > 0) result_.set_first_ahead(result_.first_ahead() + 1);
  if (lead < 0) result_.set_second_ahead(result_.second_ahead() + 1);
  const double for_first = evidence(result_.first_ahead(), result_.second_ahead(), result_.pairs());
  const double for_second = evidence(result_.second_ahead(), result_.first_ahead(), result_.pairs());
  const double strongest = std::max(for_first, for_second);
  if (strongest >= std::log(2 / kErrorRate)) {
    result_.set_verdict(for_first > for_second ? v1::Comparison::FIRST : v1::Comparison::SECOND);
  }
  if (strongest <= std::log(kErrorRate)) result_.set_verdict(v1::Comparison::EVEN);
}

}  // namespace slime::runner
