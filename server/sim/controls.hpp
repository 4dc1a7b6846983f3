// From a seat's commands to its slime's turns, and the watch on whether it sits still.
#pragma once

#include "server/sim/world.hpp"

namespace slime::sim {

void take_command(World& world, const SeatCommand& given);

// The turn that a player's oldest command, or its walk, asks for.
Turn next_player_turn(World& world, BodyId id);

// After any turn, or a push: the player can act again after `delay`, and gets a turn then if it has use for one.
void rest_player(World& world, BodyId id, Tick delay);

// Forgets what is queued, and ends a walk.
void drop_commands(World& world, BodyId id);

// Whether a command would count in the next tick.
bool can_act(const World& world, SeatId seat);

void note_player_move(World& world, BodyId id, Point from);

// The player moved, or began or ended a duel.
void restart_stillness(World& world, BodyId id);
void ring_stillness_alarm(World& world, const Alarm& alarm);

}  // namespace slime::sim
