#include "server/bots/reading.hpp"

#include <algorithm>

namespace slime::bots {

Reading read_throws(const sim::Throws& throws, std::span<const sim::AttackTable> tables) {
  constexpr int kWhole = 60;  // Eight throws' odds, multiplied out in sixtieths, fit 64 bits with room for the sums.
  std::array<std::int64_t, 3> gains{};
  std::int64_t total = 0;
  for (const sim::AttackTable& table : tables) {
    const int sum = table[0] + table[1] + table[2];
    const sim::AttackTable odds{table[0] * kWhole / sum, table[1] * kWhole / sum, table[2] * kWhole / sum};
    std::int64_t likelihood = 1;
    for (int i = 0; i < throws.size(); ++i) likelihood *= odds[number(throws[i])];
    total += likelihood;
    for (int mine = 0; mine < 3; ++mine) gains[mine] += likelihood * (odds[(mine + 2) % 3] - odds[(mine + 1) % 3]);
  }
  const auto* best = std::ranges::max_element(gains);
  return {static_cast<sim::Hand>(best - gains.begin()),
          static_cast<std::int8_t>(total == 0 ? 0 : *best / total * 100 / kWhole)};
}

}  // namespace slime::bots
