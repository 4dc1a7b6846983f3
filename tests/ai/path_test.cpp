#include <gmock/gmock.h>

#include "server/ai/path_finder.hpp"
#include "server/sim/field.hpp"
#include "tests/support/arena.hpp"
#include "tests/support/statistics.hpp"
namespace slime::testing {
namespace {

using namespace sim;

TEST(PathFinder, CutsNoCornerAndKeepsClearOfHazards) {
  const Arena arena(R"(. # . .
                       . # ^ .
                       . . . .)");
  ai::PathFinder finder(arena.world.terrain.bounds());
  std::vector<Point> path;
  EXPECT_TRUE(finder.find(arena.world.terrain, {0, 0}, {2, 0}, kAllWaysMask, 100, path).is_found);
  EXPECT_THAT(path,
              ::testing::ElementsAre(Point(2, 0), Point(3, 1), Point(2, 2), Point(1, 2), Point(0, 2), Point(0, 1)));
}

TEST(PathFinder, LeadsAsNearAsItCanWhenThereIsNoWayOrNoBudget) {
  const Arena arena(". . . . . # .");
  ai::PathFinder finder(arena.world.terrain.bounds());
  std::vector<Point> path;
  EXPECT_FALSE(finder.find(arena.world.terrain, {0, 0}, {6, 0}, kAllWaysMask, 100, path).is_found);
  EXPECT_EQ(path.front(), Point(4, 0));
  EXPECT_EQ(finder.find(arena.world.terrain, {0, 0}, {4, 0}, kAllWaysMask, 3, path).nodes, 3);
  EXPECT_EQ(path.front(), Point(2, 0));
}

TEST(PathFinder, AgreesWithAFloodFillOnEveryTerrain) {
  for (const std::string& name : kThemedPresets) {
    const match::Match match({preset_with(name), {0, 2}, {}});
    const Terrain& terrain = match.world().terrain;
    const std::vector<Point>& spots = terrain.layout().spots;
    Field field;
    field.flood({&spots[7], 1}, terrain.bounds(), 1000,
                [&](Point from, Way way) { return has(terrain[from].safe, way); });
    ai::PathFinder finder(terrain.bounds());
    std::vector<Point> path;
    for (std::size_t i = 0; i < spots.size(); i += 9) {
      ASSERT_TRUE(finder.find(terrain, spots[i], spots[7], kCardinalMask, 100'000, path).is_found) << name;
      ASSERT_EQ(path.size(), field[spots[i]]) << name;
    }
  }
}

TEST(PathFinder, GoesStraightToANearGoalOrElseRoundWhatIsInTheWay) {
  const Arena arena(R"(. . . . .
                       . . # . .
                       . . . . .)");
  ai::PathFinder finder(arena.world.terrain.bounds());
  std::vector<Point> path;
  EXPECT_EQ(finder.find(arena.world.terrain, {0, 0}, {4, 0}, kAllWaysMask, 100, path).nodes, 5);
  EXPECT_THAT(path, ::testing::ElementsAre(Point(4, 0), Point(3, 0), Point(2, 0), Point(1, 0)));
  EXPECT_TRUE(finder.find(arena.world.terrain, {0, 1}, {4, 1}, kAllWaysMask, 100, path).is_found);
  EXPECT_EQ(path.size(), 4);
  EXPECT_THAT(path, ::testing::Not(::testing::Contains(Point(2, 1))));
}

TEST(Field, StopsAtItsBound) {
  const Point goal(5, 0);
  Field field;
  field.flood({&goal, 1}, {0, 0, 20, 0}, 3, [](Point, Way) { return true; });
  EXPECT_EQ(field[Point(8, 0)], 3);
  EXPECT_EQ(field[Point(9, 0)], Field::kFar);
}

TEST(Searches, StayWithinATicksBudgetInACrowdOfHunters) {
  const Settings crowd{"contestants=1000", "species.ghoul.per_hundred=150", "species.warden.per_hundred=100",
                       "species.ghoul.step_ticks=1", "species.warden.step_ticks=1"};
  match::Match match({preset_with("mansion", crowd), {0, 1}, {}});
  int most = 0;
  while (match.now() < 30) {
    match.tick();
    most = std::max(most, match.brains().searches().nodes_spent(match.now()));
  }
  EXPECT_LE(most, ai::kNodesPerTick);
  EXPECT_GT(most, ai::kNodesPerTick * 9 / 10);
}

}  // namespace
}  // namespace slime::testing
