#include "server/sim/controls.hpp"

#include "server/sim/damage.hpp"

namespace slime::sim {
namespace {

bool has_turns(const World& world, const Body& body) {
  return body.is_alive() && !body.is_duelling() && world.phase < Phase::FinalPairing;
}

void acknowledge(Player& player) {
  player.acknowledged = player.queued == 0 ? player.last_sequence : std::max(player.queue[0].sequence, 1U) - 1;
}

void take_throw(World& world, BodyId id, const Command& command) {
  Record& record = world.records[id];
  if (!world.bodies[id].is_duelling()) return;
  if (command.round_ends == 0 || command.round_ends == record.round_ends) record.next_throw = command.hand;
}

void take_movement(Player& player, const Command& command) {
  using enum Command::Kind;
  if (command.kind == Walk) player.walk = command.way;
  if (command.kind == Step || command.kind == Stop) player.walk.reset();
  if (command.kind != Walk && command.kind != Stop && player.queued < kMaxQueuedCommands) {
    player.queue[player.queued++] = command;
  }
}

inline void set_calling(World& world, Player& player, bool is_calling) {
  if (std::exchange(player.is_calling, is_calling) == is_calling) return;
  world.calling_players += is_calling ? 1 : -1;
  world.lures_changed_at = world.now;
  world.emit({.kind = is_calling ? EventKind::SatStill : EventKind::Stirred, .body = player.body});
}

// One alarm serves many steps: if it rings too early, it is set again.
inline void watch_stillness(World& world, Player& player) {
  if (std::exchange(player.has_stillness_alarm, true)) return;
  world.set_alarm(player.still_since + world.rules->toward_after_ticks - world.now,
                  {.kind = Alarm::Kind::Stillness, .body = player.body});
}

[[gnu::always_inline]] inline void schedule_if_wanted(World& world, const Player& player) {
  const Body& body = world.bodies[player.body];
  const bool wants_turn = player.queued > 0 || player.walk || body.slide_tiles > 0;
  if (wants_turn && body.turn_at == kNever) world.schedule_turn(player.body, std::max(world.now, player.ready_at));
}

}  // namespace

void take_command(World& world, const SeatCommand& given) {
  const Command& command = given.command;
  Player& player = world.players[given.seat];
  const Body& body = world.bodies[player.body];
  if (command.sequence != 0) player.last_sequence = command.sequence;  // 0 is for commands that nobody waits on.
  if (command.kind == Command::Kind::Leave) {
    if (world.phase != Phase::Over) wound(world, player.body, body.health, Cause::Left, body.foe);
  } else if (command.kind == Command::Kind::Throw) {
    take_throw(world, player.body, command);
  } else if (command.kind != Command::Kind::Nothing && has_turns(world, body)) {
    take_movement(player, command);
    schedule_if_wanted(world, player);
  }
  // A change of walk is acknowledged with the step that shows it.
  if (body.turn_at == kNever) acknowledge(player);
}

Turn next_player_turn(World& world, BodyId id) {
  Player& player = world.player_of(id);
  Turn turn{.body = id};
  if (player.queued > 0) {
    const Command command = player.queue[0];
    std::shift_left(player.queue.begin(), player.queue.end(), 1);
    --player.queued;
    turn.act = command.kind == Command::Kind::Step    ? Act::Step
               : command.kind == Command::Kind::Build ? Act::Build
                                                      : Act::Strike;
    turn.way = command.way;
    turn.to = world.bodies[id].at + command.way;
    turn.detail = command.material;
  } else if (player.walk) {
    turn.act = Act::Step;
    turn.way = *player.walk;
  }
  acknowledge(player);
  return turn;
}

void rest_player(World& world, BodyId id, Tick delay) {
  Player& player = world.player_of(id);
  player.ready_at = world.now + delay;
  world.bodies[id].turn_at = kNever;
  schedule_if_wanted(world, player);
  if (world.bodies[id].turn_at == kNever) acknowledge(player);
}

void drop_commands(World& world, BodyId id) {
  Player& player = world.player_of(id);
  player.queued = 0;
  player.walk.reset();
  acknowledge(player);
}

bool can_act(const World& world, SeatId seat) {
  const Player& player = world.players[seat];
  const Body& body = world.bodies[player.body];
  if (body.is_duelling()) return !world.records[player.body].next_throw;
  return has_turns(world, body) && player.queued == 0 && body.slide_tiles == 0 && player.ready_at <= world.now + 1;
}

void note_player_move(World& world, BodyId id, Point from) {
  world.player_tiles.put(from, false);
  world.player_tiles.add(world.bodies[id].cell);
  restart_stillness(world, id);
}

void restart_stillness(World& world, BodyId id) {
  Player& player = world.player_of(id);
  player.still_since = world.now;
  set_calling(world, player, false);
  watch_stillness(world, player);
}

void ring_stillness_alarm(World& world, const Alarm& alarm) {
  Player& player = world.player_of(alarm.body);
  player.has_stillness_alarm = false;
  if (!world.bodies[alarm.body].is_alive() || world.bodies[alarm.body].is_duelling()) return;
  world.now - player.still_since >= world.rules->toward_after_ticks ? set_calling(world, player, true)
                                                                    : watch_stillness(world, player);
}

}  // namespace slime::sim
