#include "server/sim/world.hpp"

#include <algorithm>

#include "server/sim/storm.hpp"

namespace slime::sim {
namespace {

class Hasher {
 public:
  template <class... Values>
  void add(const Values&... values) {
    (add_one(values), ...);
  }
  std::uint64_t value() const { return scramble(state_); }

 private:
  template <class Value>
  void add_one(const Value& value) {
    state_ = (std::rotl(state_, 23) ^ static_cast<std::uint64_t>(value)) * 0x9e3779b97f4a7c15;
  }
  template <class Value>
  void add_one(const std::optional<Value>& value) {
    add_one(value ? number(*value) + 1 : 0);
  }
  void add_one(Point at) { add_one(at.y * kMaxSide + at.x); }

  std::uint64_t state_ = 1;
};

void hash_body(const Body& body, const Record& record, Hasher& hasher) {
  hasher.add(body.at, body.health, record.place, record.cause, record.eliminated_at, record.duels_won, record.table);
  if (!body.is_alive()) return;
  hasher.add(body.turn_at, body.moved_at, body.foe, body.species, body.mood, body.in_grace, body.perch,
             body.slide_tiles);
  hasher.add(record.max_health, record.next_throw, record.ties, record.round_ends);
  for (int i = 0; i < record.throws.size(); ++i) hasher.add(record.throws[i]);
  for (const int count : record.blocks) hasher.add(count);
}

}  // namespace

World::World(std::shared_ptr<const Rules> shared_rules, std::shared_ptr<const Layout> layout, const Seed& seed,
             Tick start)
    : rules(std::move(shared_rules)),
      terrain(std::move(layout), rules->terrain.slide_tiles),
      started_at(start),
      now(start),
      time_limit_at(start +
                    kTicksPerSecond * (rules->story.enabled ? rules->story.level_seconds : rules->time_limit_seconds)),
      storm(plan_storm(rules->storm, terrain.layout(), seed, start)),
      bodies{{Body{}}},
      records{{Record{}}},
      occupant(terrain.bounds().width(), terrain.bounds().height(), kNobody),
      occupied(occupant.width(), occupant.height()),
      dice(seed, Stream::Contests),
      secrets(seed, Stream::Secrets),
      turn_wheel(rules->contestants / 8 + 8),
      alarm_wheel(8) {
  if (storm.stages.empty() || rules->story.enabled) return;
  time_limit_at =
      std::min(time_limit_at, storm.stages.back().closing_ends + rules->storm.last_ring_seconds * kTicksPerSecond);
}

std::uint64_t hash_of(const World& world) {
  Hasher hasher;
  hasher.add(world.now, world.phase, world.actions, world.dice.state(), world.secrets.state());
  hasher.add(world.storm.ring.centre, world.storm.ring.radius, world.storm.stage);
  for (std::size_t i = 1; i < world.bodies.rows.size(); ++i)
    hash_body(world.bodies.rows[i], world.records.rows[i], hasher);
  for (const Player& player : world.players.rows) {
    hasher.add(player.body, player.walk, player.ready_at, player.still_since, player.queued);
    for (int i = 0; i < player.queued; ++i)
      hasher.add(player.queue[i].kind, player.queue[i].way, player.queue[i].material);
  }
  world.terrain.piles().for_each_in(world.terrain.bounds(), [&](Point at) {
    hasher.add(at);
    for (const Block& block : world.terrain.blocks(at)) hasher.add(block.material, block.damage);
  });
  return hasher.value();
}

Outcome outcome_of(const World& world) {
  Outcome outcome{world.ending, world.now, world.occupant.width(), world.occupant.height()};
  outcome.finishers.reserve(world.bodies.rows.size());
  for (std::uint32_t i = 1; i < world.bodies.rows.size(); ++i) {
    const Body& body = world.bodies.rows[i];
    const Record& record = world.records.rows[i];
    if (!body.is_contestant()) continue;
    const bool is_player = body.role == Role::Player;
    outcome.finishers.push_back({.body = BodyId{i},
                                 .seat = is_player ? std::optional(record.seat) : std::nullopt,
                                 .place = record.place,
                                 .survived_ticks = std::min(record.eliminated_at, world.now),
                                 .cause = record.cause,
                                 .eliminated_by = record.eliminated_by,
                                 .at = body.at,
                                 .duels_won = record.duels_won,
                                 .table = is_player ? std::nullopt : std::optional<int>(record.table)});
  }
  std::ranges::stable_sort(outcome.finishers, {}, &Finisher::place);
  return outcome;
}

}  // namespace slime::sim
