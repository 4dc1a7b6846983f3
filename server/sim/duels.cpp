#include "server/sim/duels.hpp"

#include "server/sim/building.hpp"
#include "server/sim/controls.hpp"
#include "server/sim/damage.hpp"
#include "server/sim/meetings.hpp"
#include "server/sim/step.hpp"

namespace slime::sim {
namespace {

constexpr AttackTable kSilentPlayerTable{1, 1, 1};

// One secret draw is cut into several, each of this many bits.
constexpr int kLuckBits = 21;

Hand throw_from(const AttackTable& table, std::uint64_t luck) {
  const auto draw = static_cast<int>((luck & ((1U << kLuckBits) - 1)) * (table[0] + table[1] + table[2]) >> kLuckBits);
  return static_cast<Hand>(static_cast<int>(draw >= table[0]) + static_cast<int>(draw >= table[0] + table[1]));
}

// Throws are drawn only as the round resolves, so that until then there is nothing to leak.
inline Hand reveal_throw(World& world, BodyId id, std::uint64_t luck) {
  Record& record = world.records[id];
  const bool is_wild = world.bodies[id].role == Role::Wild;
  const Hand drawn = throw_from(is_wild ? world.rules->duels.tables[record.table] : kSilentPlayerTable, luck);
  const Hand hand = std::exchange(record.next_throw, std::nullopt).value_or(drawn);
  record.throws.add(hand);
  return hand;
}

void begin_round(World& world, BodyId a, BodyId b) {
  const Tick ticks = world.rules->duels.round_ticks;
  world.records[a].round_ends = world.records[b].round_ends = world.now + ticks;
  world.touch(a);
  world.touch(b);
  world.set_alarm(ticks, {.kind = Alarm::Kind::Round, .body = a, .other = b});
}

void enter_duel(World& world, BodyId id, BodyId foe) {
  Body& body = world.bodies[id];
  body.foe = foe;
  body.turn_at = kNever;
  body.slide_tiles = 0;
  world.records[id].ties = 0;
  if (body.role != Role::Player) return;
  drop_commands(world, id);
  restart_stillness(world, id);
}

void leave_duel(World& world, BodyId id) {
  world.bodies[id].foe = kNobody;
  world.records[id].round_ends = 0;
  world.records[id].next_throw.reset();
  world.touch(id);
}

void absorb(World& world, BodyId winner, BodyId loser) {
  const Rules& rules = *world.rules;
  Record& record = world.records[winner];
  record.max_health = std::min(record.max_health + rules.heart_points, rules.max_hearts * rules.heart_points);
  world.bodies[winner].health = record.max_health;
  ++record.duels_won;
  world.touch_self(winner);
  for (int material = 0; material < std::ssize(rules.building.materials); ++material) {
    give_blocks(world, winner, material, std::exchange(world.records[loser].blocks[material], 0));
  }
}

}  // namespace

void deal_table(World& world, BodyId id) {
  const DuelRules& rules = world.rules->duels;
  Record& record = world.records[id];
  record.table = world.secrets.below(rules.tables.size());
  std::uint64_t luck = 0;
  for (int thrown = 0; thrown < rules.warm_up_throws; ++thrown, luck >>= kLuckBits) {
    if (thrown % (64 / kLuckBits) == 0) luck = world.secrets.next();
    record.throws.add(throw_from(rules.tables[record.table], luck));
  }
}

void start_duel(World& world, BodyId a, BodyId b) {
  enter_duel(world, a, b);
  enter_duel(world, b, a);
  world.emit({.kind = EventKind::DuelStarted, .body = a, .other = b});
  begin_round(world, a, b);
}

void ring_round_alarm(World& world, const Alarm& alarm) {
  const BodyId a = alarm.body;
  const BodyId b = alarm.other;
  if (!world.bodies[a].is_alive() || !world.bodies[b].is_alive()) return;  // One has left.
  ++world.actions;
  const std::uint64_t luck = world.secrets.next();
  const Hand hand = reveal_throw(world, a, luck);
  const Hand other_hand = reveal_throw(world, b, luck >> kLuckBits);
  std::uint8_t& ties = world.records[a].ties;
  const int coin_from_tie = world.rules->duels.coin_from_tie;
  if (hand == other_hand && ties < coin_from_tie) ++ties;

  const bool a_wins = hand == other_hand ? luck >> 63 != 0 : hand == what_beats(other_hand);
  const BodyId winner = hand == other_hand && ties < coin_from_tie ? kNobody : a_wins ? a : b;
  const BodyId loser = a_wins ? b : a;
  world.emit(
      {.kind = EventKind::Round, .hand = hand, .other_hand = other_hand, .body = a, .other = b, .winner = winner});
  if (winner != kNobody) wound(world, loser, world.rules->heart_points, Cause::Duel, winner);
  if (world.bodies[loser].is_alive()) begin_round(world, a, b);
}

void win_duel(World& world, BodyId winner) {
  const BodyId loser = world.bodies[winner].foe;
  leave_duel(world, winner);
  leave_duel(world, loser);
  if (!world.bodies[winner].is_alive()) return;  // Both left at once.
  absorb(world, winner, loser);
  begin_grace(world, winner, world.rules->duels.grace_ticks);
  if (world.bodies[winner].role == Role::Player) restart_stillness(world, winner);
  if (world.phase < Phase::FinalPairing) rest(world, winner, 1);
}

void begin_grace(World& world, BodyId id, Tick ticks) {
  world.bodies[id].in_grace = true;
  world.set_alarm(std::max(ticks, 1), {.kind = Alarm::Kind::GraceEnd, .body = id});
}

void ring_grace_alarm(World& world, const Alarm& alarm) {
  if (!world.bodies[alarm.body].is_alive()) return;
  world.bodies[alarm.body].in_grace = false;
  world.touch(alarm.body);
  stir(world, alarm.body);
}

}  // namespace slime::sim
