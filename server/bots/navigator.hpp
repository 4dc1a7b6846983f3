// A bot's legs. It never steps into a hazard.
#pragma once

#include <optional>

#include "server/sim/field.hpp"
#include "server/sim/view.hpp"

namespace slime::bots {

// Any open way, each as likely as the others.
std::optional<sim::Way> step_at_random(sim::WayMask open, sim::Dice& dice);

// Along the longer axis of `delta`, or else the other.
std::optional<sim::Way> step_along(sim::Point delta, sim::WayMask open, sim::Dice& dice);

// For a goal that stays put. It heads straight there, and consults the map only once that has stopped working.
class Navigator {
 public:
  std::optional<sim::Way> step_to(const sim::View& view, sim::Point goal, sim::WayMask open, sim::Dice& dice);

 private:
  std::optional<sim::Way> step_by_chart(const sim::View& view, sim::WayMask open, sim::Dice& dice);

  sim::Point goal_{-1, -1};
  sim::Tick stepped_at_ = 0;
  int nearest_ = 0;
  int steps_in_vain_ = 0;
  bool is_charted_ = false;
  sim::Field field_;
};

}  // namespace slime::bots
