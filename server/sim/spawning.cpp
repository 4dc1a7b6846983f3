#include "server/sim/spawning.hpp"

#include <numeric>

#include "server/sim/building.hpp"
#include "server/sim/controls.hpp"
#include "server/sim/duels.hpp"
#include "server/sim/nearest.hpp"
#include "server/sim/occupancy.hpp"

namespace slime::sim {
namespace {

constexpr int kCreatureClearance = 7;  // Steps between a new creature and any player.
constexpr int kSpotTries = 32;
constexpr int kMaxWavesAlive = 3;

BodyId add_body(World& world, std::uint8_t species_index, Point at, int health) {
  const Species& species = world.rules->species[species_index];
  const BodyId id{static_cast<std::uint32_t>(world.bodies.rows.size())};
  const Body& body = world.bodies.rows.emplace_back(Body{.at = at,
                                                         .cell = world.occupant.cell_of(at),
                                                         .health = static_cast<std::int16_t>(health),
                                                         .species = species_index,
                                                         .role = species.role,
                                                         .step_ticks = static_cast<std::uint8_t>(species.step_ticks)});
  std::vector<BodyId>& roll = body.is_contestant() ? world.contestants : world.creatures;
  world.records.rows.push_back({.roll_index = static_cast<std::uint32_t>(roll.size()), .max_health = body.health});
  roll.push_back(id);
  occupy(world, id);
  world.touch(id);
  world.emit({.kind = EventKind::Spawned, .body = id, .amount = species_index});
  // First turns are staggered, which spreads the work over the ticks.
  if (body.role != Role::Player) world.schedule_turn(id, world.now + 1 + world.dice.below(species.step_ticks));
  return id;
}

BodyId add_contestant(World& world, std::uint8_t species, Point at) {
  const BodyId id = add_body(world, species, at, world.rules->hearts * world.rules->heart_points);
  begin_grace(world, id, world.rules->grace_ticks);
  return id;
}

bool is_bare(const World& world, Point at) { return world.is_free(at) && !world.terrain.piles().has(at); }

std::optional<Point> draw_bare_spot(const World& world, Dice& dice, int clearance) {
  const std::vector<Point>& spots = world.terrain.layout().spots;

  for (int tries = 0; tries < kSpotTries && !spots.empty(); ++tries) {
    const Point at = spots[dice.below(spots.size())];
    if (is_bare(world, at) && world.terrain[at].surface == Surface::Plain && world.storm.ring.contains(at) &&
        nearest_player(world, at, clearance - 1) == kNobody) {
      return at;
    }
  }
  return std::nullopt;
}

// A crowded map gets fewer.
void scatter_creatures(World& world, std::uint8_t species, int count, Dice& dice) {
  for (int i = 0; i < count && world.bodies.rows.size() < kMaxBodies / 2; ++i) {
    if (const std::optional<Point> at = draw_bare_spot(world, dice, kCreatureClearance))
      add_creature(world, species, *at);
  }
}

// Everyone is told each player's id, so an id must say nothing of where its body is.
void add_contestants(World& world, const Cast& cast, SecretDice& dice) {
  const Layout& layout = world.terrain.layout();
  std::vector<Point> spawns = layout.spawns.empty() ? layout.spots : layout.spawns;
  std::vector<std::uint32_t> seats(cast.contestants);
  std::iota(seats.begin(), seats.end(), 0);
  world.dice.shuffle(std::span(seats));
  for (const std::uint32_t seat : seats) {
    std::swap(spawns.back(), spawns[dice.below(spawns.size())]);
    std::cmp_less(seat, cast.players) ? add_player(world, SeatId{seat}, spawns.back())
                                      : add_wild_slime(world, spawns.back());
    spawns.pop_back();
  }
}

void add_crates(World& world, int contestants, Dice& dice) {
  const std::vector<Point>& drawn = world.terrain.layout().crates;
  for (const Point at : drawn) world.terrain.set_crate(at, true);
  for (int i = drawn.empty() ? scaled(world.rules->building.crates_per_hundred, contestants) : 0; i > 0; --i) {
    if (const std::optional<Point> at = draw_bare_spot(world, dice, 0)) world.terrain.set_crate(*at, true);
  }
}

void set_wave_alarm(World& world, std::uint8_t species) {
  const int seconds = world.rules->species[species].wave_seconds;
  if (seconds > 0) world.set_alarm(seconds * kTicksPerSecond, {.kind = Alarm::Kind::Wave, .species = species});
}

void add_enemies(World& world, const Cast& cast, Dice& dice) {
  for (std::size_t index = kFirstCreatureSpecies; index < world.rules->species.size(); ++index) {
    const Species& species = world.rules->species[index];
    if (species.role != Role::Enemy) continue;
    for (const Point post : species.posts) {
      if (world.is_free(post)) add_creature(world, index, post);
    }
    scatter_creatures(world, index, scaled(species.per_hundred, cast.contestants), dice);
    if (species.per_hundred > 0) set_wave_alarm(world, index);
  }
  if (cast.story_animal) scatter_creatures(world, *cast.story_animal, world.rules->story.animals_per_level, dice);
}

}  // namespace

void populate(World& world, const Cast& cast, const Seed& seed) {
  Dice dice(seed, Stream::Start);
  reserve_in_huge_pages(world.bodies.rows, cast.contestants + 1);
  reserve_in_huge_pages(world.records.rows, cast.contestants + 1);
  SecretDice secret_dice(seed, Stream::Spawns);
  add_contestants(world, cast, secret_dice);
  if (world.rules->building.enabled) add_crates(world, cast.contestants, dice);
  if (world.rules->guardians || world.rules->story.enabled) {
    for (std::uint32_t seat = 0; seat < world.players.rows.size(); ++seat) add_guardian(world, SeatId{seat});
  }
  add_enemies(world, cast, dice);
}

BodyId add_player(World& world, SeatId seat, Point at) {
  const BodyId id = add_contestant(world, kPlayerSpecies, at);
  if (!world.players.has(seat)) world.players.rows.resize(number(seat) + 1);
  world.players[seat].body = id;
  world.records[id].seat = seat;
  world.living_players.push_back(id);
  world.player_tiles.put(at, true);
  restart_stillness(world, id);
  const BuildingRules& building = world.rules->building;
  for (int material = 0; building.enabled && material < std::ssize(building.materials); ++material) {
    give_blocks(world, id, material, building.materials[material].at_start);
  }
  return id;
}

BodyId add_wild_slime(World& world, Point at) {
  const BodyId id = add_contestant(world, kWildSpecies, at);
  world.bodies[id].mood = Mood::Random;
  deal_table(world, id);
  return id;
}

BodyId add_creature(World& world, std::uint8_t species, Point at) {
  const BodyId id = add_body(world, species, at, world.rules->species[species].health);
  world.bodies[id].mood = Mood::Idle;
  return id;
}

void add_guardian(World& world, SeatId seat) {
  const std::vector<Species>& all = world.rules->species;
  const auto species = std::ranges::find(all, Role::Ally, &Species::role);
  const Point at = world.bodies[world.players[seat].body].at;
  const auto way = std::ranges::find_if(
      kAllWays, [&](Way side) { return has(world.terrain[at].safe, side) && world.is_free(at + side); });
  if (species == all.end() || way == kAllWays.end()) return;
  world.players[seat].guardian = add_creature(world, species - all.begin(), at + *way);
}

void ring_wave_alarm(World& world, const Alarm& alarm) {
  if (world.phase != Phase::Open) return;
  const int size = scaled(world.rules->species[alarm.species].per_hundred, world.contestants.size());
  const auto alive =
      std::ranges::count(world.creatures, alarm.species, [&](BodyId id) { return world.bodies[id].species; });
  scatter_creatures(world, alarm.species, std::min<int>(size, kMaxWavesAlive * size - alive), world.dice);
  set_wave_alarm(world, alarm.species);
}

}  // namespace slime::sim
