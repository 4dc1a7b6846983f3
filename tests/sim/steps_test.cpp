#include <gmock/gmock.h>

#include "tests/support/arena.hpp"
#include "tests/support/statistics.hpp"

namespace slime::testing {
namespace {

using namespace sim;

TEST(Steps, APlayerStepsEveryFourTicks) {
  Arena arena("P . . . . .");
  arena.walk('P', Way::East);
  arena.tick();
  EXPECT_EQ(arena.at('P'), Point(1, 0));
  arena.tick(3);
  EXPECT_EQ(arena.at('P'), Point(1, 0));
  arena.tick();
  EXPECT_EQ(arena.at('P'), Point(2, 0));
}

TEST(Steps, AWildSlimeStepsEveryTenTicks) {
  Arena arena(open_field(40, 40, {{'a', {20, 20}}}));
  arena.await_turn('a');
  for (int step = 0; step < 5; ++step) {
    const Point before = arena.at('a');
    arena.tick(9);
    EXPECT_EQ(arena.at('a'), before);
    arena.tick();
    EXPECT_EQ(steps_between(arena.at('a'), before), 1);
  }
}

TEST(Steps, ATapMakesExactlyOneStep) {
  Arena arena("P . . . . .");
  arena.step('P', Way::East);
  arena.command('P', {.kind = Command::Kind::Stop});
  arena.tick(40);
  EXPECT_EQ(arena.at('P'), Point(1, 0));
}

TEST(Steps, QuickTapsWaitTheirTurnAndAreAcknowledgedAsTheyHappen) {
  Arena arena("P . . . . .");
  for (std::uint32_t sequence = 1; sequence <= 3; ++sequence) {
    arena.command('P', {.kind = Command::Kind::Step, .way = Way::East, .sequence = sequence});
  }
  for (int step = 1; step <= 3; ++step) {
    arena.tick(4);
    EXPECT_EQ(arena.at('P'), Point(step, 0));
    EXPECT_EQ(arena.world.player_of(arena.id('P')).acknowledged, step);
  }
}

TEST(Steps, AFloodOfTapsGainsNoSpeedAndLeavesNoBacklog) {
  Arena arena("P . . . . . . . . .");
  for (int tap = 0; tap < 50; ++tap) arena.step('P', Way::East);
  arena.tick(100);
  EXPECT_EQ(arena.at('P'), Point(kMaxQueuedCommands, 0));
}

TEST(Steps, WallsEdgesAndBodiesBlock) {
  Arena arena(R"(# .
                 P Q)",
              {"duels.enabled=false"});
  for (const Way way : {Way::North, Way::West, Way::East}) {
    arena.step('P', way);
    arena.tick(4);
    EXPECT_EQ(arena.at('P'), Point(0, 1));
  }
}

TEST(Steps, AContestedTileGoesByDrawWhoeverAsksFirst) {
  const Scene scene("P . Q", {"duels.enabled=false"});
  constexpr int kTrials = 2000;
  int wins = 0;
  for (int seed = 0; seed < kTrials; ++seed) {
    Arena arena(scene, seed);
    arena.step('P', Way::East);
    arena.step('Q', Way::West);
    arena.tick();
    ASSERT_NE(arena.at('P') == Point(1, 0), arena.at('Q') == Point(1, 0));
    wins += static_cast<int>(arena.at('P') == Point(1, 0));
  }
  EXPECT_TRUE(has_rate(wins, kTrials, 0.5));
}

}  // namespace
}  // namespace slime::testing
