#pragma once

#include <gtest/gtest.h>

#include <cmath>

namespace slime::testing {

// Within four standard deviations. The tests are seeded, so this decides only how wrong a rate may be and still pass.
inline ::testing::AssertionResult has_rate(int hits, int trials, double rate) {
  const double expected = trials * rate;
  const double margin = 4 * std::sqrt(expected * (1 - rate));
  if (trials > 0 && std::abs(hits - expected) <= margin) return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure() << hits << " of " << trials << " is not within " << margin << " of " << expected;
}

}  // namespace slime::testing
