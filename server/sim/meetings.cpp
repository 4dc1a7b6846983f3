#include "server/sim/meetings.hpp"

#include "server/sim/duels.hpp"

namespace slime::sim {
namespace {

void list_meetings(World& world, BodyId id) {
  const Body& body = world.bodies[id];
  if (!is_open_to_duel(body)) return;
  for (unsigned taken = world.taken_ways(body.cell) & world.terrain[body.cell].reach; taken != 0; taken &= taken - 1) {
    const auto way = static_cast<Way>(std::countr_zero(taken));
    const Cell next = world.occupant.next_cell(body.cell, way);
    const BodyId other = world.occupant[next];
    // Each must reach the other: no wall between, and at most one level.
    if (!is_open_to_duel(world.bodies[other]) || !has(world.terrain[next].reach, opposite(way))) continue;
    const bool other_lists_it = world.records[other].stirred_at == world.now && other < id;
    if (!other_lists_it) append(world.meetings, {id, other});
  }
}

void hold_meeting(World& world, const Meeting& meeting) {
  const Body& a = world.bodies[meeting.a];
  const Body& b = world.bodies[meeting.b];
  if (!is_open_to_duel(a) || !is_open_to_duel(b)) return;
  if (world.rules->story.enabled && a.role == Role::Player && b.role == Role::Player) return;
  if (a.role == Role::Wild && b.role == Role::Wild && world.phase == Phase::Open) {
    const bool fight = world.dice.percent(world.rules->duels.fight_percent);
    world.emit({.kind = EventKind::Rolled, .body = meeting.a, .other = meeting.b, .amount = fight ? 1 : 0});
    if (!fight) {
      return world.set_alarm(world.rules->duels.reroll_ticks,
                             {.kind = Alarm::Kind::Reroll, .body = meeting.a, .other = meeting.b});
    }
  }
  start_duel(world, meeting.a, meeting.b);
}

// Whether neither has moved, or been stirred, since they last rolled. If one has, it has looked afresh for itself.
bool is_unchanged_pair(const World& world, const Meeting& pair, Tick since) {
  const auto last_change = [&](BodyId id) { return std::max(world.bodies[id].moved_at, world.records[id].stirred_at); };
  return std::max(last_change(pair.a), last_change(pair.b)) <= since;
}

}  // namespace

void ring_reroll_alarm(World& world, const Alarm& alarm) {
  const Meeting pair{alarm.body, alarm.other};
  if (is_unchanged_pair(world, pair, alarm.set_at)) world.meetings.push_back(pair);
}

void hold_meetings(World& world) {
  std::erase_if(world.stirred,
                [&](BodyId id) { return std::exchange(world.records[id].stirred_at, world.now) == world.now; });
  // So far the list holds the pairs that are due to roll again.
  std::erase_if(world.meetings, [&](const Meeting& pair) { return !is_unchanged_pair(world, pair, world.now - 1); });
  if (world.rules->duels.enabled && world.phase < Phase::FinalPairing) {
    for (const BodyId id : world.stirred) list_meetings(world, id);
    world.dice.shuffle(std::span(world.meetings));
    for (const Meeting& meeting : world.meetings) hold_meeting(world, meeting);
  }
  world.meetings.clear();
  world.stirred.clear();
}

}  // namespace slime::sim
