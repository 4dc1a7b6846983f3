#include <gmock/gmock.h>

#include "server/sim/nearest.hpp"
#include "tests/match/monkey.hpp"
#include "tests/support/long_run.hpp"
#include "tests/support/presets.hpp"

namespace slime::testing {
namespace {

using namespace sim;

// One body to a tile, but for stacks, each of whose bodies stands on the one below.
void check_bodies(const World& world) {
  std::size_t found = 0;
  BodyId below = kNobody;
  world.for_each_body_in(world.terrain.bounds(), [&](BodyId id) {
    const Body& body = world.bodies[id];
    const bool shares_tile = below != kNobody && world.bodies[below].at == body.at;
    const Ground ground = world.terrain.layout().tiles[body.at].ground;
    ASSERT_TRUE(body.is_alive() && body.health <= world.records[id].max_health);
    ASSERT_TRUE(ground != Ground::Wall && ground < Ground::Ocean);
    ASSERT_EQ(world.player_tiles.has(body.at), body.role == Role::Player);
    ASSERT_EQ(body.cell, world.occupant.cell_of(body.at));
    ASSERT_EQ(body.perch, shares_tile ? world.bodies[below].perch + 1 : 0);
    ASSERT_TRUE(!shares_tile || world.species_of(id).brain == Brain::Climber);
    ASSERT_TRUE(!body.is_duelling() || world.bodies[body.foe].foe == id);
    const bool needs_turns = body.role != Role::Player && !body.is_duelling() && world.phase < Phase::FinalPairing;
    ASSERT_TRUE(!needs_turns || (body.turn_at > world.now && body.turn_at < world.now + kWheelTicks));
    below = id;
    ++found;
  });
  ASSERT_EQ(found, world.contestants.size() + world.creatures.size());
}

void check_players_duel_their_neighbours(const World& world) {
  if (world.rules->story.enabled || world.phase >= Phase::FinalPairing) return;
  const auto is_free_to_duel = [&](BodyId id) {
    return id != kNobody && world.bodies[id].is_contestant() && !world.bodies[id].is_duelling() &&
           !world.bodies[id].in_grace;
  };
  for (const BodyId id : world.living_players) {
    const Point at = world.bodies[id].at;
    for (const Way way : kCardinalWays) {
      const bool is_face_to_face =
          has(world.terrain[at].reach, way) && has(world.terrain[at + way].reach, opposite(way));
      ASSERT_FALSE(is_face_to_face && is_free_to_duel(id) && is_free_to_duel(world.occupant[at + way]));
    }
  }
}

// Nothing is in mid-air, and the masks that were repaired piece by piece are those that a fresh survey gives.
void check_terrain(const World& world) {
  const Terrain& terrain = world.terrain;
  for_each_tile(terrain.bounds(), [&](Point at) {
    const Tile& tile = terrain.layout().tiles[at];
    ASSERT_EQ(terrain[at].level, tile.height + terrain.blocks(at).size());
    ASSERT_TRUE(terrain.blocks(at).empty() || (is_solid(tile.ground) && world.storm.ring.contains(at)));
    if (tile.ground == Ground::Wall) return;
    const auto can_step = [&](Point from, Way way) {
      const Grid<Tile>& tiles = terrain.layout().tiles;
      return tiles[from + way].ground != Ground::Wall && !has(tiles[from].thin_walls, way) &&
             terrain[from + way].level <= terrain[from].level + 1;
    };
    for (const Way way : kAllWays) {
      const Way left = turned(way, -1);
      const Way right = turned(way, 1);
      const bool expected =
          can_step(at, way) && (!is_diagonal(way) || (can_step(at, left) && can_step(at, right) &&
                                                      can_step(at + left, right) && can_step(at + right, left)));
      ASSERT_EQ(has(terrain[at].reach, way), expected);
      const Footing& next = terrain[at + way];
      ASSERT_EQ(has(terrain[at].plain, way),
                expected && next.level <= terrain[at].level && next.surface == Surface::Plain);
    }
  });
}

TEST(Nearest, ASearchOfTheTilesFindsWhatALookAtEveryoneDoes) {
  match::Match match({preset_with("royale", {"contestants=300"}), {}, seats_of("random", 90)});
  while (match.now() < 100) match.tick();
  const World& world = match.world();
  for (const Point from : world.terrain.layout().spots) {
    const auto order = [&](BodyId id) {
      const Point at = world.bodies[id].at;
      return std::tuple(steps_between(from, at), at.y, at.x);
    };
    const BodyId nearest = std::ranges::min(world.living_players, {}, order);
    ASSERT_EQ(nearest_player(world, from, kUnlimitedRange), nearest);
    ASSERT_EQ(nearest_player(world, from, 8), std::get<0>(order(nearest)) <= 8 ? nearest : kNobody);
  }
}

TEST(Nearest, IsTheSameByListAndByTilesAtEveryRangeAndEdge) {
  const auto is_wanted = [](BodyId id) { return number(id) % 3 == 0; };
  for (const char* contestants : {"contestants=20", "contestants=90"}) {
    const match::Match match({preset_with("royale", {contestants, "map.width=70", "map.height=26"}), {}, {}});
    const World& world = match.world();
    for_each_tile(world.terrain.bounds(), [&](Point from) {
      const auto order = [&](BodyId id) {
        const Point at = world.bodies[id].at;
        return std::tuple(!is_wanted(id), steps_between(from, at), at.y, at.x);
      };
      const BodyId nearest = std::ranges::min(world.contestants, {}, order);
      for (int range = 0; range <= kMaxDiamondSteps + 2; ++range) {
        ASSERT_EQ(nearest_body(world, all_contestants(world), from, range, is_wanted),
                  std::get<1>(order(nearest)) <= range ? nearest : kNobody);
      }
    });
  }
}

class Invariants : public ::testing::TestWithParam<std::string> {};

TEST_P(Invariants, HoldWhateverThePlayersDo) {
  const bool is_story = GetParam() == "story";
  const Settings small{"contestants=24",
                       "storm.stage_seconds=10",
                       "storm.delay_seconds=20",
                       "story.level_seconds=20",
                       "story.attempts=2",
                       "building.materials.wood_planks.at_start=40",
                       "species.gremlin.per_hundred=40",
                       "species.gremlin.damage=0"};
  std::size_t blocks = 0;
  for (std::uint64_t seed = 0; seed < (is_long_run() ? 100 : 2); ++seed) {
    match::Match match({preset_with(GetParam(), small), {0, seed}, seats_of("", is_story ? 4 : 12)});
    Dice dice(seed);
    while (!match.is_over() && !HasFatalFailure()) {
      monkey_around(match, dice);
      match.tick();
      check_bodies(match.world());
      check_players_duel_their_neighbours(match.world());
      if (match.now() % 100 == 0) check_terrain(match.world());
      blocks += std::ranges::count(match.world().events, EventKind::Built, &Event::kind);
    }
    ASSERT_FALSE(HasFatalFailure()) << "seed " << seed << ", tick " << match.now();
  }
  EXPECT_GT(blocks, 20);
}

INSTANTIATE_TEST_SUITE_P(Presets, Invariants,
                         ::testing::Values("royale", "earth", "fire", "ice", "air", "dungeon", "mansion", "siege",
                                           "story"),
                         [](const auto& test) { return test.param; });

}  // namespace
}  // namespace slime::testing
