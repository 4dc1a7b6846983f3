#include <gmock/gmock.h>

#include "tests/support/arena.hpp"
#include "tests/support/statistics.hpp"

namespace slime::testing {
namespace {

using namespace sim;

const Settings kNoDuels{"duels.enabled=false"};

Point next_step(Arena& arena, char slime) {
  const Point before = arena.at(slime);
  arena.await_turn(slime);
  return arena.at(slime) - before;
}

TEST(RandomSlime, AlternatesAUniformStepWithOneTowardItsQuarryOnAnAxisByCoin) {
  const Scene scene(open_field(12, 12, {{'a', {4, 4}}, {'P', {8, 6}}}));
  constexpr int kTrials = 2000;
  std::map<Way, int> first;
  int across = 0;
  for (int seed = 0; seed < kTrials; ++seed) {
    Arena arena(scene, seed);
    ++first[way_of(next_step(arena, 'a'))];
    const Point second = next_step(arena, 'a');
    ASSERT_THAT(second, ::testing::AnyOf(Point(1, 0), Point(0, 1)));
    across += second.x;
  }
  for (const Way way : kCardinalWays) EXPECT_TRUE(has_rate(first[way], kTrials, 0.25));
  EXPECT_TRUE(has_rate(across, kTrials, 0.5));
}

TEST(RandomSlime, WithNoQuarryInRangeHeadsForTheArenasCentre) {
  const Scene scene(open_field(41, 41, {{'a', {5, 35}}, {'P', {0, 0}}}));
  for (int seed = 0; seed < 50; ++seed) {
    Arena arena(scene, seed);
    next_step(arena, 'a');
    EXPECT_THAT(next_step(arena, 'a'), ::testing::AnyOf(Point(1, 0), Point(0, -1)));
  }
}

TEST(RandomSlime, HeadsForTheNextRingOnlyFromOutsideIt) {
  const Scene scene(open_field(41, 41, {{'a', {3, 3}}, {'b', {20, 20}}}), {"storm.enabled=true"});
  int outward = 0;
  for (int seed = 0; seed < 400; ++seed) {
    Arena arena(scene, seed);
    arena.world.storm.next = {{24, 24}, 12};
    arena.tick(10);
    const Point outside = arena.at('a');
    const Point inside = arena.at('b');
    arena.tick(10);
    EXPECT_THAT(arena.at('a') - outside, ::testing::AnyOf(Point(1, 0), Point(0, 1)));
    outward += static_cast<int>(reads_before(arena.at('b'), inside));
  }
  EXPECT_TRUE(has_rate(outward, 400, 0.5));
}

TEST(TowardSlime, StartsOnExactlyTheSixtiethStillTickAndEndsOnAMove) {
  Arena arena(open_field(30, 30, {{'a', {15, 15}}, {'P', {5, 12}}}), kNoDuels);
  arena.tick(7);
  arena.step('P', Way::North);
  arena.tick();
  arena.tick(59);
  EXPECT_EQ(arena.mood('a'), Mood::Random);
  arena.tick();
  EXPECT_EQ(arena.mood('a'), Mood::Toward);
  arena.tick(13);
  arena.step('P', Way::North);
  arena.tick();
  EXPECT_EQ(arena.mood('a'), Mood::Random);
}

TEST(TowardSlime, StepsThatWayFromThatSameTick) {
  const Scene scene(open_field(30, 30, {{'a', {20, 15}}, {'P', {5, 12}}}));
  std::map<Tick, int> westward;
  for (const Tick turn_at : {59, 60}) {
    for (int seed = 0; seed < 200; ++seed) {
      Arena arena(scene, seed);
      arena.world.schedule_turn(arena.id('a'), turn_at);
      westward[turn_at] += static_cast<int>(next_step(arena, 'a') == Point(-1, 0));
    }
  }
  EXPECT_TRUE(has_rate(westward[59], 200, 0.25));
  EXPECT_EQ(westward[60], 200);
}

TEST(TowardSlime, FollowsTheLongerAxisAndTriesTheOtherIfBlocked) {
  Arena arena(R"(P . . . . . . .
                 . . . . . . . .
                 . . . . # . . a)",
              {"toward_after_ticks=1"});
  for (const Point expected : {Point(-1, 0), Point(-1, 0), Point(0, -1), Point(-1, 0)})
    EXPECT_EQ(next_step(arena, 'a'), expected);
}

TEST(TowardSlime, TakesBumpingAWallForSittingStill) {
  Arena arena("P # a");
  arena.walk('P', Way::East);
  arena.tick(60);
  EXPECT_EQ(arena.mood('a'), Mood::Toward);
}

TEST(TowardSlime, DoesNotCountTimeInADuel) {
  Arena arena("P Q # a", {"duels.round_ticks=200"});
  arena.tick(150);
  EXPECT_EQ(arena.mood('a'), Mood::Random);
  arena.command('Q', {.kind = Command::Kind::Leave});
  arena.tick(60);
  EXPECT_EQ(arena.mood('a'), Mood::Random);
  arena.tick();
  EXPECT_EQ(arena.mood('a'), Mood::Toward);
}

TEST(TowardSlime, NeedsItsQuarryInRange) {
  Arena arena("P # # a # b", {"toward_range=3"});
  arena.tick(100);
  EXPECT_EQ(arena.mood('a'), Mood::Toward);
  EXPECT_EQ(arena.mood('b'), Mood::Random);
}

TEST(TowardSlime, AnswersWhicheverOfThePlayersThatSitOnOneTickIsInRange) {
  Arena arena("a # P # b # Q # c # d", {"toward_range=3"});
  arena.tick(59);
  for (const char slime : {'a', 'b', 'c'}) EXPECT_EQ(arena.mood(slime), Mood::Random) << slime;
  arena.tick();
  for (const char slime : {'a', 'b', 'c'}) EXPECT_EQ(arena.mood(slime), Mood::Toward) << slime;
  EXPECT_EQ(arena.mood('d'), Mood::Random);
}

TEST(TowardSlime, MindsOnlyTheNearestPlayer) {
  Arena arena("P # # # # a # . Q .");
  for (int step = 0; step < 20; ++step) {
    arena.step('Q', step % 2 == 0 ? Way::East : Way::West);
    arena.tick(5);
  }
  EXPECT_EQ(arena.mood('a'), Mood::Random);
}

TEST(WildSlime, RunsFromTheStormEvenPastItsQuarry) {
  Arena arena(open_field(30, 5, {{'P', {0, 2}}, {'a', {4, 2}}}), {"toward_after_ticks=1"});
  arena.world.storm.ring = arena.world.storm.next = {{25, 2}, 4};
  for (int step = 0; step < 10; ++step) EXPECT_EQ(next_step(arena, 'a'), Point(1, 0));
}

TEST(WildSlime, NeverStepsOrSlidesIntoAHazard) {
  Arena arena(R"(. . ^ . . . ~
                 . a . . * * ~
                 % . . ^ . . ~
                 ~ ~ ~ ~ ~ ~ ~
                 . P . . . . .)");
  arena.tick(5000);
  EXPECT_EQ(arena.health('a'), 12);
  EXPECT_GT(arena.body('a').moved_at, 4000);
}

}  // namespace
}  // namespace slime::testing
