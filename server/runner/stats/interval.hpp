// 95% intervals.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace slime::runner {

constexpr double kErrorsIn95Percent = 1.959963984540054;

struct Interval {
  double low = 0;
  double high = 0;
};

// Wilson's, which is still right for a share near 0, as a battle royale's win rates are.
inline Interval share_interval(std::uint64_t hits, std::uint64_t trials) {
  if (trials == 0) return {0, 1};
  const double z_squared = kErrorsIn95Percent * kErrorsIn95Percent;
  const auto total = static_cast<double>(trials);
  const double count = std::min(static_cast<double>(hits), total);
  const double centre = (count + z_squared / 2) / (total + z_squared);
  const double margin = std::sqrt(z_squared * (count * (total - count) / total + z_squared / 4)) / (total + z_squared);
  return {hits == 0 ? 0 : centre - margin, hits >= trials ? 1 : centre + margin};
}

}  // namespace slime::runner
