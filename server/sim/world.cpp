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

// Fields side by side in one word. They must fit.
template <class... Fields>
std::uint64_t packed(Fields... fields) {
  static_assert((sizeof(Fields) + ...) <= sizeof(std::uint64_t));
  std::uint64_t word = 0;
  ((word = word << 8 * sizeof fields | static_cast<std::make_unsigned_t<Fields>>(fields)), ...);
  return word;
}

// A replay hashes every tick, so each body gets a short chain of its own, which the processor overlaps with the next.
std::uint64_t hash_living(const World& world, BodyId id) {
  const Body& body = world.bodies[id];
  const Record& record = world.records[id];
  const auto pending = static_cast<std::uint8_t>(record.next_throw ? number(*record.next_throw) + 1 : 0);
  const auto& blocks = record.blocks;
  Hasher hasher;
  hasher.add(packed(id, body.cell), packed(body.turn_at, body.moved_at), packed(body.foe, record.round_ends));
  hasher.add(packed(body.health, body.species, body.mood, body.perch, body.slide_tiles,
                    static_cast<std::uint8_t>(body.in_grace | body.is_odd_turn << 1), pending));
  hasher.add(packed(record.max_health, record.table, record.ties, record.throws.bits()));
  hasher.add(packed(blocks[0], blocks[1], blocks[2], blocks[3]), packed(blocks[4], blocks[5], blocks[6], blocks[7]));
  return hasher.value();
}

}  // namespace

World::World(std::shared_ptr<const Rules> shared_rules, Terrain ground, const Seed& seed, Tick start)
    : rules(std::move(shared_rules)),
      terrain(std::move(ground)),
      started_at(start),
      now(start),
      time_limit_at(start +
                    kTicksPerSecond * (rules->story.enabled ? rules->story.level_seconds : rules->time_limit_seconds)),
      storm(plan_storm(rules->storm, terrain.layout(), seed, start)),
      bodies{{Body{}}},
      records{{Record{}}},
      occupant(terrain.bounds().width(), terrain.bounds().height()),
      occupied(occupant.width(), occupant.height()),
      player_tiles(occupied),
      dice(seed, Stream::Contests),
      secrets(seed, Stream::Secrets),
      turn_wheel(rules->contestants / 8 + 8),
      alarm_wheel(std::min(8, rules->contestants / 8)) {
  if (storm.stages.empty() || rules->story.enabled) return;
  time_limit_at =
      std::min(time_limit_at, storm.stages.back().closing_ends + rules->storm.last_ring_seconds * kTicksPerSecond);
}

std::uint64_t hash_of(const World& world) {
  Hasher hasher;
  hasher.add(world.now, world.phase, world.actions, world.dice.state(), world.secrets.state());
  hasher.add(world.storm.ring.centre, world.storm.ring.radius, world.storm.stage);
  hasher.add(world.fates);
  for (const BodyId id : world.contestants) hasher.add(hash_living(world, id));
  for (const BodyId id : world.creatures) hasher.add(hash_living(world, id));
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
