#pragma once

#include "server/runner/results/tally.hpp"

namespace slime::runner {

// All that is told of a run: its summary, with ratings and intervals, and the details behind it.
v1::Report summarise(const Tally& tally);

}  // namespace slime::runner
