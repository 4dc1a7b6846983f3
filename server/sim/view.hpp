// What a seat may know. Snapshots and built-in bots both get their facts here, so neither can see more than the other.
#pragma once

#include <optional>
#include <span>

#include "server/sim/nearest.hpp"
#include "server/sim/world.hpp"

namespace slime::sim {

// A body without its secrets.
struct PublicBody {
  BodyId id;
  Point at;
  std::uint8_t species;
  Role role;
  Mood mood;
  int health;
  int max_health;
  Throws throws;
  BodyId foe;
  Tick round_ends;
  bool in_grace;
  int perch;
};

inline PublicBody describe(const World& world, BodyId id) {
  const Body& body = world.bodies[id];
  const Record& record = world.records[id];
  return {id,        body.at,           body.species,      body.role,
          body.mood, body.health,       record.max_health, record.throws,
          body.foe,  record.round_ends, body.in_grace,     body.perch};
}

// The view of a seat whose slime lives.
class View {
 public:
  View(const World& world, SeatId seat)
      : world_(world), self_(world.players[seat].body), window_(window_around(world.bodies[self_].at)) {}

  Tick now() const { return world_.now; }
  Phase phase() const { return world_.phase; }
  const Layout& layout() const { return world_.terrain.layout(); }
  std::span<const AttackTable> tables() const { return world_.rules->duels.tables; }
  bool is_story() const { return world_.rules->story.enabled; }
  int most_health() const { return world_.rules->max_hearts * world_.rules->heart_points; }
  const Ring& ring() const { return world_.storm.ring; }
  // Where there is no storm, its radius is 0.
  const Ring& next_ring() const { return world_.storm.next; }

  Point at() const { return world_.bodies[self_].at; }
  bool is_duelling() const { return world_.bodies[self_].is_duelling(); }
  int health() const { return world_.bodies[self_].health; }
  PublicBody foe() const { return describe(world_, world_.bodies[self_].foe); }

  // These answer for tiles in the window, and say "nothing" for the others.
  Footing footing(Point at) const { return is_visible(at) ? world_.terrain[at] : Footing{}; }
  bool has_blocks(Point at) const { return is_visible(at) && !world_.terrain.blocks(at).empty(); }
  // The safe cardinal ways with nobody there, or only a guardian, which makes way.
  WayMask open_ways() const {
    const Cell cell = world_.bodies[self_].cell;
    WayMask open = world_.terrain[cell].safe & kCardinalMask;
    for (unsigned taken = world_.taken_ways(cell); taken != 0; taken &= taken - 1) {
      const auto way = static_cast<Way>(std::countr_zero(taken));
      if (world_.bodies[world_.occupant[at() + way]].role != Role::Ally) open &= ~bit(way);
    }
    return open;
  }
  std::optional<PublicBody> body_at(Point at) const { return found(is_visible(at) ? world_.occupant[at] : kNobody); }

  // The other contestants within a few steps.
  template <int Steps, class Visit>
  void for_each_contestant_within(const Visit& visit) const {
    static_assert(Steps <= kMaxDiamondSteps && kMaxDiamondSteps <= kWindowHeight / 2);
    world_.occupied.for_each_within(
        at(), Steps, [&](Point tile) __attribute__((always_inline)) {
          const BodyId id = world_.occupant[tile];  // A contestant is never in a stack.
          if (id != self_ && world_.bodies[id].is_contestant()) visit(describe(world_, id));
        });
  }

  // The nearest other contestant within `range` steps that `wanted` accepts.
  template <class Wanted>
  std::optional<PublicBody> nearest_contestant(int range, const Wanted& wanted) const {
    return found(nearest_body(world_, all_contestants(world_), world_.bodies[self_].at, range, [&](BodyId id) {
      const Body& body = world_.bodies[id];
      return id != self_ && body.is_contestant() && window_.contains(body.at) && wanted(describe(world_, id));
    }));
  }

 private:
  bool is_visible(Point at) const { return window_.contains(at) && world_.terrain.bounds().contains(at); }
  std::optional<PublicBody> found(BodyId id) const {
    return id == kNobody ? std::nullopt : std::optional(describe(world_, id));
  }

  const World& world_;
  BodyId self_;
  Rect window_;
};

}  // namespace slime::sim
