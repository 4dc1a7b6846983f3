#include "server/sim/meetings.hpp"

#include "server/sim/duels.hpp"

namespace slime::sim {
namespace {

// Each must reach the other: no wall between, and at most one level.
bool are_face_to_face(const World& world, Point at, Way way) {
  return has(world.terrain[at].reach, way) && has(world.terrain[at + way].reach, opposite(way));
}

inline bool has_neighbour(const World& world, Point at) {
  const BodyId* here = &world.occupant[at];
  const int stride = world.occupant.stride();
  return (number(here[-stride]) | number(here[-1]) | number(here[1]) | number(here[stride])) != 0;
}

void list_meetings(World& world, BodyId id) {
  const Body& body = world.bodies[id];
  if (!is_open_to_duel(body)) return;
  for (const Way way : kCardinalWays) {
    const BodyId other = world.occupant[body.at + way];
    if (other == kNobody || !is_open_to_duel(world.bodies[other]) || !are_face_to_face(world, body.at, way)) continue;
    const bool other_lists_it = world.bodies[other].stirred_at == world.now && other < id;
    if (!other_lists_it) world.meetings.push_back({id, other});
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
  return std::max(world.bodies[pair.a].stirred_at, world.bodies[pair.b].stirred_at) <= since;
}

}  // namespace

void stir(World& world, BodyId id) {
  if (std::exchange(world.bodies[id].stirred_at, world.now) != world.now) world.stirred.push_back(id);
}

void ring_reroll_alarm(World& world, const Alarm& alarm) {
  const Meeting pair{alarm.body, alarm.other};
  if (is_unchanged_pair(world, pair, alarm.set_at)) world.meetings.push_back(pair);
}

void hold_meetings(World& world) {
  // So far the list holds the pairs that are due to roll again.
  std::erase_if(world.meetings, [&](const Meeting& pair) { return !is_unchanged_pair(world, pair, world.now - 1); });
  if (world.rules->duels.enabled && world.phase < Phase::FinalPairing) {
    for (const Move& move : world.moves) {
      if (has_neighbour(world, world.bodies[move.body].at)) list_meetings(world, move.body);
    }
    for (const BodyId id : world.stirred) {
      if (world.bodies[id].moved_at != world.now) list_meetings(world, id);
    }
    world.dice.shuffle(std::span(world.meetings));
    for (const Meeting& meeting : world.meetings) hold_meeting(world, meeting);
  }
  world.meetings.clear();
  world.stirred.clear();
}

}  // namespace slime::sim
