#include <gmock/gmock.h>

#include "tests/support/arena.hpp"
#include "tests/support/statistics.hpp"

namespace slime::testing {
namespace {

using namespace sim;

int blocks_at(const Arena& arena, Point at) { return static_cast<int>(arena.world.terrain.blocks(at).size()); }

void build_and_wait(Arena& arena, Way way, std::uint8_t material = 0) {
  arena.tick();
  arena.build('P', way, material);
  arena.tick(6);
}

TEST(Building, GoesUpToTwoLevelsAboveTheFeet) {
  Arena arena("P .");
  for (int block = 0; block < 3; ++block) build_and_wait(arena, Way::East);
  EXPECT_EQ(blocks_at(arena, {1, 0}), 2);
  EXPECT_EQ(arena.record('P').blocks[0], 4);
  EXPECT_FALSE(has(arena.world.terrain[Point(0, 0)].reach, Way::East));
}

TEST(Building, MakesStairs) {
  Arena arena(". P . .");
  build_and_wait(arena, Way::East);
  arena.step('P', Way::East);
  arena.tick(8);
  for (int block = 0; block < 4; ++block) build_and_wait(arena, Way::East);
  EXPECT_EQ(arena.world.level_of(arena.id('P')), 1);
  EXPECT_EQ(blocks_at(arena, {3, 0}), 3);
}

TEST(Building, NeedsFreeSolidGroundWithNoWallBetween) {
  for (const char* drawing : {"P ^", "P ~", "P %", "P #", "P C", "P r", "P 2"}) {
    Arena arena(drawing);
    build_and_wait(arena, Way::East);
    EXPECT_EQ(arena.record('P').blocks[0], 6) << drawing;
  }
  Arena walled(Scene("P .", {}, ". |"));
  build_and_wait(walled, Way::East);
  EXPECT_EQ(blocks_at(walled, {1, 0}), 0);
}

TEST(Building, WaitsForGraceAndNeedsTheMaterial) {
  Arena arena("P .", {"grace_ticks=60"});
  build_and_wait(arena, Way::East);
  arena.tick(60);
  build_and_wait(arena, Way::East, 3);
  build_and_wait(arena, Way::East, kMaxMaterials);
  EXPECT_EQ(blocks_at(arena, {1, 0}), 0);
}

TEST(Strike, TakesLongerThroughEachMaterial) {
  std::vector<int> blows;
  for (std::uint8_t material = 0; material < 4; ++material) {
    Arena arena("P .");
    arena.world.terrain.add_block({1, 0}, material);
    for (blows.push_back(0); blocks_at(arena, {1, 0}) > 0; ++blows.back()) {
      arena.strike('P', Way::East);
      arena.tick(6);
    }
  }
  EXPECT_THAT(blows, ::testing::ElementsAre(3, 6, 10, 18));
}

TEST(Strike, DropsWhatStoodOnTheBrokenBlockIntoADuel) {
  Arena arena("P Q", {"grace_ticks=5"});
  arena.world.terrain.add_block({1, 0}, 0);
  arena.world.terrain.add_block({1, 0}, 3);
  for (int blow = 0; blow < 3; ++blow) {
    EXPECT_FALSE(arena.body('P').is_duelling());
    arena.strike('P', Way::East);
    arena.tick(6);
  }
  ASSERT_EQ(blocks_at(arena, {1, 0}), 1);
  EXPECT_EQ(arena.world.terrain.blocks({1, 0})[0].material, 3);
  EXPECT_TRUE(arena.are_duelling('P', 'Q'));
}

TEST(Strike, HurtsACreatureByOnePointAndNeverAContestant) {
  Arena arena("h P Q", {"duels.enabled=false"});
  arena.freeze('h');
  arena.strike('P', Way::West);
  arena.strike('P', Way::East);
  arena.tick(12);
  EXPECT_EQ(arena.health('h'), 4);
  EXPECT_EQ(arena.health('Q'), 12);
}

TEST(Crates, GiveTheirBlocksToThePlayerThatStepsOnThem) {
  Arena arena("P C");
  arena.step('P', Way::East);
  arena.tick();
  const auto& blocks = arena.record('P').blocks;
  EXPECT_EQ(blocks[0] + blocks[1] + blocks[2] + blocks[3], 10);
  EXPECT_FALSE(arena.world.terrain.has_crate({1, 0}));
}

}  // namespace
}  // namespace slime::testing
