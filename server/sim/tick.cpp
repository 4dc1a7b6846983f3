#include "server/sim/tick.hpp"

#include "server/sim/building.hpp"
#include "server/sim/combat.hpp"
#include "server/sim/controls.hpp"
#include "server/sim/damage.hpp"
#include "server/sim/duels.hpp"
#include "server/sim/ending.hpp"
#include "server/sim/meetings.hpp"
#include "server/sim/movement.hpp"
#include "server/sim/spawning.hpp"
#include "server/sim/storm.hpp"

namespace slime::sim {
namespace {

void list_turns(World& world) {
  std::vector<BodyId>& due = world.turn_wheel[world.now];
  world.dice.shuffle(std::span(due));
  world.turns.clear();
  for (const BodyId id : due) {
    Body& body = world.bodies[id];
    if (body.turn_at != world.now) continue;
    body.turn_at = kNever;
    if (body.slide_tiles > 0) {
      world.turns.push_back({.body = id, .act = Act::Slide, .mood = body.mood});
    } else {
      world.turns.push_back(body.role == Role::Player ? next_player_turn(world, id) : Turn{.body = id});
    }
  }
  due.clear();
}

Tick carry_out(World& world, const Turn& turn) {
  const Body& body = world.bodies[turn.body];
  world.actions += static_cast<int>(is_attempted_step(turn.act));
  if (turn.act == Act::Step) [[likely]] {
    return step(world, turn);
  }
  switch (turn.act) {
    case Act::Slide: return slide(world, turn);
    case Act::Leap: return leap(world, turn);
    case Act::Drag: return drag(world, turn);
    case Act::Strike: return strike(world, turn);
    case Act::Shoot: return shoot(world, turn);
    case Act::Ram: return ram(world, turn);
    case Act::Build: build(world, turn); return world.rules->building.action_ticks;
    case Act::Hint:
      world.emit({.kind = EventKind::Hint, .body = turn.body, .other = turn.other, .amount = turn.detail});
      return body.step_ticks;
    default: return body.role == Role::Player ? 1 : body.step_ticks;
  }
}

void take_turns(World& world) {
  for (const Turn& turn : world.turns) {
    const Body& body = world.bodies[turn.body];
    // One that was felled or pushed earlier in this tick has lost its turn.
    if (!body.is_alive() || body.moved_at == world.now) [[unlikely]] {
      if (body.turn_at == kNever) rest(world, turn.body, body.step_ticks);
      continue;
    }
    world.show_mood(turn.body, turn.mood);
    rest(world, turn.body, carry_out(world, turn));
  }
}

void ring(World& world, const Alarm& alarm) {
  switch (alarm.kind) {
    case Alarm::Kind::Round: return ring_round_alarm(world, alarm);
    case Alarm::Kind::GraceEnd: return ring_grace_alarm(world, alarm);
    case Alarm::Kind::Reroll: return ring_reroll_alarm(world, alarm);
    case Alarm::Kind::Stillness: return ring_stillness_alarm(world, alarm);
    case Alarm::Kind::Burn: return ring_burn_alarm(world, alarm);
    case Alarm::Kind::Wave: return ring_wave_alarm(world, alarm);
  }
}

void ring_alarms(World& world) {
  std::vector<Alarm>& slot = world.alarm_wheel[world.now];
  if (slot.empty()) return;
  world.ringing.assign(slot.begin(), slot.end());
  slot.clear();
  for (const Alarm& alarm : world.ringing) alarm.at == world.now ? ring(world, alarm) : slot.push_back(alarm);
}

}  // namespace

void begin_tick(World& world, std::span<const SeatCommand> commands) {
  ++world.now;
  world.events.clear();
  world.moves.clear();
  world.touched.clear();
  world.touched_tiles.clear();
  for (const SeatCommand& command : commands) take_command(world, command);
  list_turns(world);
}

void finish_tick(World& world) {
  if (world.phase == Phase::Over) return;
  take_turns(world);
  ring_alarms(world);
  if ((world.now - world.started_at) % kTicksPerSecond == 0 && world.phase < Phase::FinalPairing) blow_storm(world);
  if (world.now == world.time_limit_at) enforce_story_limit(world);
  if (!world.fallen.empty()) settle_eliminations(world);
  advance_phase(world);
  hold_meetings(world);
}

}  // namespace slime::sim
