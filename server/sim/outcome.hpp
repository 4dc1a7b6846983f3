// How a match ended.
#pragma once

#include <optional>
#include <vector>

#include "server/sim/geometry.hpp"
#include "server/sim/ids.hpp"

namespace slime::sim {

enum class Ending : std::uint8_t { Won, Drawn, StoryFinished, StoryLost };

struct Finisher {
  BodyId body = kNobody;
  std::optional<SeatId> seat;  // None for a wild slime.
  int place = 0;               // From 1. Contestants eliminated on one tick share the best of their places.
  Tick survived_ticks = 0;
  Cause cause = Cause::None;
  BodyId eliminated_by = kNobody;
  Point at;
  int duels_won = 0;
  std::optional<int> table;  // A wild slime's, as an index into the rules' tables.
};

struct Outcome {
  Ending ending = Ending::Won;
  Tick ticks = 0;
  int width = 0;
  int height = 0;
  int story_level = 0;              // The last one played, from 1.
  int story_attempts = 0;           // At all levels together.
  std::vector<Finisher> finishers;  // Every contestant, best place first.
};

}  // namespace slime::sim
