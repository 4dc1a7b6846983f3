// A tick: commands, alarms, the turn of each due body, the storm, eliminations, and new duels.
#pragma once

#include <span>

#include "server/sim/step.hpp"

namespace slime::sim {

// Gives the ticks until the body's next turn.
Tick carry_out(World& world, const Turn& turn);
void ring_alarms(World& world);
// The storm, eliminations and the phase.
void review_match(World& world);

[[gnu::always_inline]] inline void take_turn(World& world, const Turn& turn, std::uint64_t luck) {
  world.show_mood(turn.body, turn.mood);
  world.actions += static_cast<int>(is_attempted_step(turn.act));
  rest(world, turn.body, turn.act == Act::Step ? step(world, turn) : carry_out(world, Turn(turn)), luck);
}

// In a large arena each turn's body and tile are far from the last one's in memory, so they are sent for early:
// all that a step reads, which is the tiles within two of its start.
constexpr std::ptrdiff_t kPrefetchTurns = 10;
[[gnu::always_inline]] inline void prefetch_turns(const World& world, const BodyId* next) {
  __builtin_prefetch(&world.bodies[next[2 * kPrefetchTurns]]);
  const Cell cell = world.bodies[next[kPrefetchTurns]].cell;
  __builtin_prefetch(&world.terrain[cell]);
#pragma GCC unroll 3
  for (int row = -1; row <= 1; ++row) {
    const Cell near{number(cell) + row * world.occupant.stride()};
    world.occupied.prefetch(near);
    __builtin_prefetch(&world.occupant[near] - 2), __builtin_prefetch(&world.occupant[near] + 2);
  }
  __builtin_prefetch(&world.occupant[cell] - 2 * world.occupant.stride());
  __builtin_prefetch(&world.occupant[cell] + 2 * world.occupant.stride());
}

// `think_wild(id, luck)` and `think_creature(id)` each give a Turn. They see the moves made before theirs in the same
// tick. The lower half of `luck` is the brain's to use.
template <class ThinkWild, class ThinkCreature>
[[gnu::always_inline]] inline void run_tick(World& world, std::span<const SeatCommand> commands,
                                            const ThinkWild& think_wild, const ThinkCreature& think_creature) {
  const Tick now = ++world.now;
  world.events.clear();
  world.moves.clear();
  world.touched.clear();
  world.touched_tiles.clear();
  for (const SeatCommand& command : commands) take_command(world, command);
  if (world.phase == Phase::Over) return;
  if (!world.alarm_wheel[now].empty()) ring_alarms(world);

  std::vector<BodyId>& due = world.turn_wheel[now];
  for (const BodyId *next = due.data(), *end = next + due.size(); next != end; ++next) {
    if (end - next > 2 * kPrefetchTurns) prefetch_turns(world, next);
    const BodyId id = *next;
    Body& body = world.bodies[id];
    if (body.turn_at != now) continue;
    const std::uint64_t luck = world.dice.next();
    if (body.role == Role::Wild && body.slide_tiles == 0) [[likely]] {
      body.is_odd_turn = !body.is_odd_turn;
      take_turn(world, think_wild(id, luck), luck);
    } else if (body.slide_tiles > 0) {
      take_turn(world, {.body = id, .act = Act::Slide, .mood = body.mood}, luck);
    } else {
      take_turn(world, body.role == Role::Player ? next_player_turn(world, id) : think_creature(id), luck);
    }
  }
  due.clear();

  if (now >= world.review_at) review_match(world);
  if (!world.stirred.empty() || !world.meetings.empty()) hold_meetings(world);
}

}  // namespace slime::sim
