#include <gmock/gmock.h>

#include "tests/support/arena.hpp"
#include "tests/support/statistics.hpp"

namespace slime::testing {
namespace {

using namespace sim;

WayMask mask_of(std::initializer_list<Way> ways) {
  WayMask mask = 0;
  for (const Way way : ways) mask |= bit(way);
  return mask;
}

TEST(Heights, ABodyJumpsOneLevelInDoubleTimeButNotTwo) {
  Arena arena("P 1 1 3");
  arena.walk('P', Way::East);
  arena.tick(8);
  EXPECT_EQ(arena.at('P'), Point(1, 0));
  arena.tick();
  EXPECT_EQ(arena.at('P'), Point(2, 0));
  arena.tick(40);
  EXPECT_EQ(arena.at('P'), Point(2, 0));
}

TEST(Heights, ABodyWalksDownAnyDropUnhurt) {
  Arena arena("9 P 0 0");
  arena.walk('P', Way::East);
  arena.tick(5);
  EXPECT_EQ(arena.at('P'), Point(3, 0));
  EXPECT_EQ(arena.health('P'), 12);
}

TEST(Ice, SlidesABodyOnUntilItEndsWhateverThePlayerWants) {
  Arena arena(R"(P * * * . .
                 . . . . . .)");
  arena.step('P', Way::East);
  arena.step('P', Way::South);
  arena.tick(10);
  EXPECT_EQ(arena.at('P'), Point(4, 0));
  arena.tick(10);
  EXPECT_EQ(arena.at('P'), Point(4, 1));
}

TEST(Ice, LetsABodyStopAtAWallAndWalkOff) {
  Arena arena(R"(P * * #
                 . . . .)");
  arena.step('P', Way::East);
  arena.step('P', Way::South);
  arena.tick(30);
  EXPECT_EQ(arena.at('P'), Point(2, 1));
}

TEST(Ice, ThatEndsInTheOceanIsNotSafe) {
  Arena arena("~ * * P * * .");
  EXPECT_EQ(arena.world.terrain[arena.at('P')].safe, bit(Way::East));
  arena.step('P', Way::West);
  arena.tick(10);
  EXPECT_EQ(arena.record('P').cause, Cause::Drowned);
}

TEST(Magma, BurnsOnEntryAndWhileABodyStays) {
  Arena arena("P ^ .");
  arena.step('P', Way::East);
  arena.tick();
  EXPECT_EQ(arena.health('P'), 10);
  arena.tick(11);
  EXPECT_EQ(arena.health('P'), 10);
  arena.tick();
  EXPECT_EQ(arena.health('P'), 8);
  arena.step('P', Way::East);
  arena.tick(100);
  EXPECT_EQ(arena.health('P'), 8);
}

TEST(Clouds, AreFatal) {
  Arena arena("P %");
  arena.step('P', Way::East);
  arena.tick();
  EXPECT_EQ(arena.record('P').cause, Cause::Fell);
}

TEST(ThinWalls, TakeUpNoTileAndCutEveryLineThatTouchesThem) {
  Arena arena(Scene(R"(. . .
                       . P .
                       . . .)",
                    {}, R"(. . .
                           . . |
                           . . .)"));
  using enum Way;
  EXPECT_EQ(arena.world.terrain[Point(1, 1)].reach, mask_of({North, South, SouthWest, West, NorthWest}));
  EXPECT_EQ(arena.world.terrain[Point(2, 1)].reach, mask_of({North, South}));
  EXPECT_EQ(arena.world.terrain[Point(1, 0)].reach, mask_of({East, South, SouthWest, West}));
  arena.step('P', East);
  arena.tick(5);
  EXPECT_EQ(arena.at('P'), Point(1, 1));
}

TEST(Sight, IsBlockedByBothKindsOfWallAndByHighGroundButNotByWater) {
  const Arena arena(Scene(R"(. . # . .
                             . . . . .
                             . . ~ . .
                             . . 1 . 1)",
                          {}, R"(. . . . .
                                 . . | . .
                                 . . . . .
                                 . . . . .)"));
  const Terrain& terrain = arena.world.terrain;
  EXPECT_FALSE(terrain.has_clear_line({0, 0}, {4, 0}));
  EXPECT_FALSE(terrain.has_clear_line({0, 1}, {4, 1}));
  EXPECT_TRUE(terrain.has_clear_line({0, 2}, {4, 2}));
  EXPECT_FALSE(terrain.has_clear_line({0, 3}, {3, 3}));
  EXPECT_TRUE(terrain.has_clear_line({0, 3}, {4, 3}));
}

TEST(Sight, IsMutual) {
  const match::Match match({preset_with("mansion"), {0, 1}, {}});
  const Terrain& terrain = match.world().terrain;
  const std::vector<Point>& spots = terrain.layout().spots;
  int clear = 0;
  for (const Point from : spots) {
    for (const Point to : spots) {
      if (steps_between(from, to) > 12) continue;
      ASSERT_EQ(terrain.has_clear_line(from, to), terrain.has_clear_line(to, from));
      clear += static_cast<int>(terrain.has_clear_line(from, to));
    }
  }
  EXPECT_GT(clear, 1000);
}

TEST(Pushing, MovesARowThatWeighsLessThanThePusher) {
  Arena arena("P r r . .");
  for (const BodyId rat : arena.all('r')) arena.world.bodies[rat].turn_at = kNever;
  arena.step('P', Way::East);
  arena.tick();
  EXPECT_EQ(arena.at('P'), Point(1, 0));
  EXPECT_EQ(arena.world.bodies[arena.all('r')[1]].at, Point(3, 0));
}

TEST(Pushing, FailsAgainstAnEqualAWallOrAStepUp) {
  for (const char* drawing : {"P h .", "P r #", "P r 1", "P p ."}) {
    Arena arena(drawing);
    arena.world.bodies[arena.world.creatures.front()].turn_at = kNever;
    arena.step('P', Way::East);
    arena.tick();
    EXPECT_EQ(arena.at('P'), Point(0, 0)) << drawing;
  }
}

TEST(Pushing, CanDrownWhatIsPushed) {
  Arena arena("P r ~");
  arena.freeze('r');
  arena.step('P', Way::East);
  arena.tick();
  EXPECT_EQ(arena.record('r').cause, Cause::Drowned);
  EXPECT_EQ(arena.record('r').eliminated_by, arena.id('P'));
}

}  // namespace
}  // namespace slime::testing
