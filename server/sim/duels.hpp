// Rock, paper, scissors, to the death.
#pragma once

#include "server/sim/world.hpp"

namespace slime::sim {

constexpr Hand what_beats(Hand hand) { return static_cast<Hand>((number(hand) + 1) % 3); }

inline bool is_open_to_duel(const Body& body) {
  return body.is_contestant() && body.is_alive() && !body.is_duelling() && !body.in_grace;
}

// Deals a wild slime its table, and shows its warm-up throws.
void deal_table(World& world, BodyId id);

void start_duel(World& world, BodyId a, BodyId b);
void ring_round_alarm(World& world, const Alarm& alarm);
// Ends the duel of a body whose foe has fallen. It absorbs the loser.
void win_duel(World& world, BodyId winner);

void begin_grace(World& world, BodyId id, Tick ticks);
void ring_grace_alarm(World& world, const Alarm& alarm);

}  // namespace slime::sim
