#pragma once

#include "server/sim/command.hpp"
#include "server/sim/view.hpp"

namespace slime::bots {

// A built-in player. It gets its seat's view and nothing else, and is asked only when it can act.
class Bot {
 public:
  virtual ~Bot() = default;
  // Fills in a blank command, or leaves it to let the turn pass.
  virtual void decide(const sim::View& view, sim::Command& command) = 0;
};

}  // namespace slime::bots
