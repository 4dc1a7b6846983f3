#include "server/sim/storm.hpp"

#include <gmock/gmock.h>

#include "tests/support/arena.hpp"
#include "tests/support/statistics.hpp"
namespace slime::testing {
namespace {

using namespace sim;

const Settings kQuickStorm{"storm.enabled=true", "storm.delay_seconds=1", "storm.stage_seconds=2",
                           "storm.last_radius=1"};

Settings with(Settings settings, const Settings& more) {
  settings.insert(settings.end(), more.begin(), more.end());
  return settings;
}

TEST(Storm, HasFiveStagesEachInsideTheLastAndCentredOnReachableGround) {
  for (const std::string name : {"royale", "ice", "air"}) {
    const auto preset = preset_with(name);
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
      const match::Match match({preset, {0, seed}, {}});
      const Storm& storm = match.world().storm;
      ASSERT_EQ(storm.stages.size(), 5);
      EXPECT_EQ(storm.stages.front().closing_starts, 30 * kTicksPerSecond);
      EXPECT_EQ(storm.stages.back().ring.radius, 4);
      for (const Point corner : {Point(0, 0), Point(63, 0), Point(0, 63), Point(63, 63)})
        EXPECT_TRUE(storm.ring.contains(corner));
      Ring outer = storm.ring;
      for (const StormStage& stage : storm.stages) {
        EXPECT_TRUE((Ring{outer.centre, outer.radius - stage.ring.radius}.contains(stage.ring.centre)));
        EXPECT_TRUE(match.world().terrain.layout().tiles[stage.ring.centre].is_home());
        outer = stage.ring;
      }
    }
  }
}

TEST(Storm, NeverCoversTheRingThatItAnnounced) {
  match::Match match({preset_with("royale", {"duels.enabled=false", "storm.damage=0", "contestants=2", "map.width=64",
                                             "map.height=64"}),
                      {0, 3},
                      {}});
  const Storm& storm = match.world().storm;
  while (!is_at_last_ring(match.world())) {
    match.tick();
    ASSERT_TRUE((Ring{storm.ring.centre, storm.ring.radius - storm.next.radius}.contains(storm.next.centre)));
  }
  EXPECT_EQ(storm.ring, storm.stages.back().ring);
}

TEST(Storm, HurtsThoseOutsideOnceASecondAndMoreByStage) {
  Arena arena(open_field(41, 41, {{'P', {0, 0}}, {'Q', {40, 40}}}),
              with(kQuickStorm, {"hearts=50", "max_hearts=50", "storm.damage=[1,2,3,4,5]"}));
  int most = 0;
  for (int second = 0; second < 12; ++second) {
    const int before = arena.health('P');
    arena.tick(19);
    ASSERT_EQ(arena.health('P'), before);
    arena.tick();
    const Storm& storm = arena.world.storm;
    ASSERT_EQ(before - arena.health('P'), storm.ring.contains(arena.at('P')) ? 0 : storm.stage + 1);
    most = std::max(most, before - arena.health('P'));
  }
  EXPECT_EQ(most, 5);
}

TEST(Storm, SparesDuellists) {
  Arena arena(open_field(41, 41, {{'P', {0, 0}}, {'Q', {1, 0}}}), with(kQuickStorm, {"duels.round_ticks=1200"}));
  arena.tick(400);
  ASSERT_FALSE(arena.world.storm.ring.contains(arena.at('P')));
  EXPECT_EQ(arena.health('P'), 12);
}

TEST(Storm, CrumblesTheBlocksThatItCovers) {
  Arena arena(open_field(41, 41, {{'P', {0, 0}}, {'Q', {40, 40}}}), with(kQuickStorm, {"storm.damage=0"}));
  arena.tick();
  arena.build('P', Way::East);
  arena.tick();
  ASSERT_EQ(arena.world.terrain.blocks({1, 0}).size(), 1);
  ASSERT_TRUE(arena.tick_until([&] { return !arena.world.storm.ring.contains({1, 0}); }));
  EXPECT_TRUE(arena.world.terrain.blocks({1, 0}).empty());
}

TEST(Showdown, StartsWithThreeLeftAndMakesEveryMeetingADuel) {
  Arena arena("a b # c # P", {"showdown.enabled=true", "duels.fight_percent=0"});
  arena.tick(50);
  EXPECT_EQ(arena.world.phase, Phase::Open);
  EXPECT_FALSE(arena.body('a').is_duelling());
  arena.command('P', {.kind = Command::Kind::Leave});
  arena.tick();
  EXPECT_EQ(arena.world.phase, Phase::Showdown);
  EXPECT_TRUE(arena.are_duelling('a', 'b'));
}

TEST(Showdown, SendsWildSlimesTowardTheNearestContestantAndCrumblesBlocks) {
  Arena arena("a . . . . . . . . . . . . . . b . . # P . # Q",
              {"showdown.enabled=true", "toward_range=0", "notice_range=0"});
  arena.freeze('b');
  arena.tick();
  arena.build('P', Way::East);
  arena.tick();
  arena.command('Q', {.kind = Command::Kind::Leave});
  arena.tick();
  EXPECT_EQ(arena.events(EventKind::BlockBroke).size(), 1);
  EXPECT_EQ(arena.mood('a'), Mood::Toward);
  arena.tick(14 * 10);
  EXPECT_TRUE(arena.are_duelling('a', 'b'));
}

TEST(Showdown, StartsAtTheLastRingAndTheFinalPairingAMinuteLater) {
  Arena arena("P # Q # R # a # b", with(kQuickStorm, {"showdown.enabled=true", "storm.damage=0"}));
  const Tick last_ring_at = arena.world.storm.stages.back().closing_ends;
  arena.tick(last_ring_at - 1);
  EXPECT_EQ(arena.world.phase, Phase::Open);
  arena.tick();
  EXPECT_EQ(arena.world.phase, Phase::Showdown);
  arena.tick(60 * kTicksPerSecond - 1);
  EXPECT_EQ(arena.world.phase, Phase::Showdown);
  arena.tick();
  EXPECT_EQ(arena.world.phase, Phase::FinalPairing);
}

TEST(FinalPairing, DuelsTheSurvivorsWhereTheyStandUntilOneIsLeft) {
  Arena arena("P . # Q # R # a # b", {"time_limit_seconds=2"});
  arena.tick(40);
  EXPECT_EQ(arena.events(EventKind::DuelStarted).size(), 2);
  arena.step('P', Way::East);
  ASSERT_TRUE(arena.tick_until([&] { return arena.world.phase == Phase::Over; }, 5000));
  EXPECT_EQ(arena.at('P'), Point(0, 0));
  EXPECT_EQ(arena.world.ending, Ending::Won);
  EXPECT_EQ(arena.events(EventKind::DuelStarted).size(), 4);
  EXPECT_EQ(arena.world.records[arena.world.contestants.at(0)].place, 1);
}

TEST(FinalPairing, GivesTheByeByDraw) {
  const Scene scene("P # Q # R", {"time_limit_seconds=1"});
  int byes = 0;
  for (int seed = 0; seed < 900; ++seed) {
    Arena arena(scene, seed);
    arena.tick(20);
    byes += static_cast<int>(!arena.body('P').is_duelling());
  }
  EXPECT_TRUE(has_rate(byes, 900, 1.0 / 3));
}

TEST(Places, AreSharedByThoseWhoFallOnOneTick) {
  Arena arena("P ~ Q # R # a");
  arena.step('P', Way::East);
  arena.command('Q', {.kind = Command::Kind::Leave});
  arena.tick();
  EXPECT_EQ(arena.record('P').place, 3);
  EXPECT_EQ(arena.record('Q').place, 3);
}

TEST(Places, AreADrawIfTheLastTwoFallTogether) {
  Arena arena("P ~ ~ Q");
  arena.step('P', Way::East);
  arena.step('Q', Way::West);
  arena.tick();
  EXPECT_EQ(arena.world.phase, Phase::Over);
  EXPECT_EQ(arena.world.ending, Ending::Drawn);
}

}  // namespace
}  // namespace slime::testing
