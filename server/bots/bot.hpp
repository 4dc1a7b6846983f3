#pragma once

#include <optional>

#include "server/sim/command.hpp"
#include "server/sim/view.hpp"

namespace slime::bots {

// A built-in player. It gets its seat's view and nothing else, and is asked only when it can act.
class Bot {
 public:
  virtual ~Bot() = default;
  virtual std::optional<sim::Command> decide(const sim::View& view) = 0;
};

}  // namespace slime::bots
