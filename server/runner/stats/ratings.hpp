// Plackett-Luce ratings. Each item has a worth, and the best place that remains goes to each remaining item with a
// chance in proportion to its worth. A rating is the natural logarithm of a worth.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "server/runner/stats/interval.hpp"

namespace slime::runner {

using Item = std::uint16_t;

// Several contestants may be the same item, as all wild slimes are.
struct Placed {
  std::uint32_t count = 1;
  Item item = 0;
  bool is_tied = false;  // With the entry before.

  auto operator<=>(const Placed&) const = default;
};

using Ranking = std::vector<Placed>;                 // Best first.
using Repeated = std::pair<Ranking, std::uint64_t>;  // And how many matches ended so.

struct Rating {
  double value = 0;
  double model_error = 0;   // The standard error if the model is true: from the observed information.
  double spread_error = 0;  // The same from how the matches really scatter: Huber's sandwich.

  // By the larger error. The first is too small where the game strays from the model, the second with few matches.
  Interval interval() const;
};

// Each item also gets `prior` wins and as many losses against an imaginary opponent, so that one that always comes
// first or last has a finite rating. Shared places count as in Efron (1977). Ratings and their errors are relative to
// the item `zero`, or else to the mean.
std::vector<Rating> rate(std::span<const Repeated> rankings, std::size_t items, std::optional<Item> zero,
                         double prior = 0.5);

// [a][b] is how often a was placed ahead of b. A shared place counts a half.
std::vector<std::vector<double>> head_to_head(std::span<const Repeated> rankings, std::size_t items);

}  // namespace slime::runner
