#pragma once

#include "server/match/match.hpp"
#include "server/sim/random.hpp"
#include "slime/v1/command.pb.h"

namespace slime::testing {

// Gives every seat any command at all, now and then.
inline void monkey_around(match::Match& match, sim::Dice& dice) {
  for (std::uint32_t seat = 0; seat < match.setup().seats.size(); ++seat) {
    if (!dice.percent(25)) continue;
    v1::Command command;
    const auto direction = static_cast<v1::Direction>(dice.between(1, 4));
    const int draw = dice.below(3000);
    command.set_sequence(match.now() + 1);
    command.set_material(dice.below(2));
    if (draw == 0) {
      command.set_leave(true);
    } else if (draw < 600) {
      command.set_step(direction);
    } else if (draw < 1200) {
      command.set_walk(static_cast<v1::Direction>(dice.below(5)));
    } else if (draw < 1900) {
      command.set_build(direction);
    } else if (draw < 2500) {
      command.set_strike(direction);
    } else {
      command.set_throw_(static_cast<v1::Hand>(dice.between(1, 3)));
    }
    match.submit(sim::SeatId{seat}, command);
  }
}

}  // namespace slime::testing
