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

[[gnu::always_inline]] inline void prefetch_body(const World& world, BodyId id) {
  __builtin_prefetch(&world.bodies[id]);
  __builtin_prefetch(&world.records[id]);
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

}  // namespace

void ring_alarms(World& world) {
  std::vector<Alarm>& slot = world.alarm_wheel[world.now];
  const std::ptrdiff_t count = std::ssize(slot);
  if (count > kPrefetchTurns) {
    for (const Alarm& alarm : slot) prefetch_body(world, alarm.body), prefetch_body(world, alarm.other);
  }
  for (std::ptrdiff_t i = 0; i < count; ++i) {
    const Alarm alarm = slot[i];  // The slot may grow as it rings.
    alarm.at == world.now ? ring(world, alarm) : slot.push_back(alarm);
  }
  slot.erase(slot.begin(), slot.begin() + count);
}

Tick carry_out(World& world, const Turn& turn) {
  const Body& body = world.bodies[turn.body];
  switch (turn.act) {
    case Act::Step: return step(world, turn);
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

void review_match(World& world) {
  if ((world.now - world.started_at) % kTicksPerSecond == 0) {
    if (world.phase < Phase::FinalPairing) blow_storm(world);
    if (world.now == world.time_limit_at) enforce_story_limit(world);
  }
  if (!world.fallen.empty()) settle_eliminations(world);
  advance_phase(world);
  // Until the next whole second, only a fall or a shrine can change the phase. But the final pairing goes tick by tick.
  const Tick into_second = (world.now - world.started_at) % kTicksPerSecond;
  world.review_at = world.now + (world.phase == Phase::FinalPairing ? 1 : kTicksPerSecond - into_second);
}

}  // namespace slime::sim
