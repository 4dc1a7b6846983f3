#include <gmock/gmock.h>

#include "server/bots/reading.hpp"
#include "server/sim/world.hpp"
#include "slime/v1/command.pb.h"
#include "tests/support/input.hpp"
#include "tests/support/presets.hpp"
#include "tests/support/statistics.hpp"

namespace slime::testing {
namespace {

using namespace sim;

TEST(Match, IsAFunctionOfItsRulesSeedAndCommands) {
  for (const std::string name : {"siege", "story"}) {
    const auto preset = preset_with(name, {"contestants=20"});
    match::Match played({preset, {7, 7}, {{"a", "reader"}, {"b", "hunter"}, {"c", "random"}}});
    match::Match again({preset, {7, 7}, seats_of("", 3)});
    while (!played.is_over()) {
      played.tick();
      played.for_each_command([&](SeatId seat, const v1::Command& command) { again.submit(seat, command); });
      again.tick();
      ASSERT_EQ(played.hash(), again.hash()) << name << ", tick " << played.now();
    }
    EXPECT_TRUE(again.is_over());
    EXPECT_NE(match::Match({preset, {7, 7}, seats_of("", 3)}).hash(),
              match::Match({preset, {8, 7}, seats_of("", 3)}).hash());
  }
}

TEST(Match, RefusesMalformedCommandsAndIgnoresUnknownOnes) {
  match::Match match({preset_with("classic"), {}, seats_of("", 1)});
  v1::Command command;
  EXPECT_TRUE(match.submit(SeatId{0}, command));
  EXPECT_FALSE(match.submit(SeatId{1}, command));
  command.set_step(v1::NO_DIRECTION);
  EXPECT_FALSE(match.submit(SeatId{0}, command));
  command.set_build(static_cast<v1::Direction>(5));
  EXPECT_FALSE(match.submit(SeatId{0}, command));
  command.set_throw_(static_cast<v1::Hand>(-1));
  EXPECT_FALSE(match.submit(SeatId{0}, command));
}

TEST(Match, GivesNoSeatAnEdge) {
  constexpr int kSeats = 4;
  constexpr int kMatches = 2000;
  const auto preset = preset_with("classic", {"contestants=4", "duels.round_ticks=8", "grace_ticks=1"});
  std::array<int, kSeats> wins{};
  std::array<int, kSeats> first_ids{};
  for (int index = 0; index < kMatches; ++index) {
    match::Match match({preset, match::seed_for(1, index), seats_of("hunter", kSeats)});
    match.play_out();
    ++wins[number(*match.outcome().finishers.front().seat)];
    ++first_ids[number(match.world().records[BodyId{1}].seat)];
  }
  for (int seat = 0; seat < kSeats; ++seat) {
    EXPECT_TRUE(has_rate(wins[seat], kMatches, 1.0 / kSeats));
    EXPECT_TRUE(has_rate(first_ids[seat], kMatches, 1.0 / kSeats));
  }
}

TEST(Story, AScriptedPartyCrossesTheFourElementsInOrder) {
  match::Match match({preset_with("story"), {0, 1}, seats_of("reader", 4)});
  std::vector<Theme> themes;
  for (; !match.is_over(); match.tick()) {
    const World& world = match.world();
    if (themes.empty() || themes.back() != world.terrain.layout().theme) themes.push_back(world.terrain.layout().theme);
    for (const BodyId id : world.living_players) ASSERT_FALSE(world.bodies[id].is_duelling());
    if (world.now == world.started_at) {
      EXPECT_EQ(std::ranges::count(world.bodies.rows, Role::Ally, &Body::role), 4);
    }
  }
  EXPECT_THAT(themes, ::testing::ElementsAre(Theme::Earth, Theme::Fire, Theme::Ice, Theme::Air));
  EXPECT_EQ(match.outcome().ending, Ending::StoryFinished);
  EXPECT_EQ(match.outcome().finishers.back().place, 1);
}

TEST(Story, RetriesTheSameLevelUntilItsAttemptsRunOut) {
  match::Match match({preset_with("story", {"story.level_seconds=2", "story.attempts=3"}), {}, seats_of("camper", 1)});
  const std::vector<Point> spots = match.world().terrain.layout().spots;
  while (match.story().attempt == 1) match.tick();
  EXPECT_EQ(match.story().level, 1);
  EXPECT_EQ(match.world().terrain.layout().spots, spots);
  EXPECT_EQ(match.world().living_players.size(), 1);
  match.play_out();
  EXPECT_EQ(match.outcome().ending, Ending::StoryLost);
  EXPECT_EQ(match.outcome().story_attempts, 3);
  EXPECT_EQ(match.outcome().finishers.front().cause, Cause::OutOfTime);
}

TEST(Story, GoesOnWithoutAPlayerThatLeaves) {
  match::Match match({preset_with("story"), {0, 1}, {{"stays", "reader"}, {"leaves", ""}}});
  v1::Command leave;
  leave.set_leave(true);
  match.submit(SeatId{1}, leave);
  match.play_out();
  EXPECT_EQ(match.outcome().ending, Ending::StoryFinished);
  EXPECT_EQ(match.outcome().finishers.back().seat, SeatId{1});
  EXPECT_EQ(match.outcome().finishers.back().place, 2);
}

TEST(Story, PlaysAgainAlikeWhenASecondPlayerLeavesAsALevelBegins) {
  const match::Setup setup{preset_with("story", {"story.level_seconds=1", "story.pause_ticks=2"}), {}, seats_of("", 3)};
  v1::Command leave;
  leave.set_leave(true);
  for (Tick leaves_at = 18; leaves_at < 26; ++leaves_at) {
    match::Match played(setup);
    match::Match again(setup);
    played.submit(SeatId{2}, leave);
    while (played.now() < 30) {
      if (played.now() == leaves_at) played.submit(SeatId{1}, leave);
      played.tick();
      played.for_each_command([&](SeatId seat, const v1::Command& command) { again.submit(seat, command); });
      again.tick();
      ASSERT_EQ(played.hash(), again.hash()) << "left at " << leaves_at << ", tick " << played.now();
    }
    EXPECT_EQ(played.story().attempt, 2);
  }
}

TEST(Story, EndsAlikeTickByTickAndPlayedOut) {
  for (std::uint64_t seed = 0; seed < 5; ++seed) {
    const match::Setup setup{preset_with("story"), {0, seed}, {{"a", "reader"}, {"b", "random"}}};
    match::Match watched(setup);
    match::Match unwatched(setup);
    while (!watched.is_over()) watched.tick();
    unwatched.play_out();
    EXPECT_EQ(watched.hash(), unwatched.hash());
  }
}

TEST(Story, OfHugeMapsMakesItsLaterLevelsAsItGoes) {
  const Settings huge{"map.width=4096", "map.height=520", "story.levels=['meadow rat', 'mansion rat']",
                      "story.animals_per_level=0", "story.level_seconds=900"};
  const match::Setup setup{preset_with("story", huge), {}, seats_of("reader", 1)};
  match::Match match(setup);
  match.play_out();
  EXPECT_EQ(match.story().level, 2);
  EXPECT_EQ(match.world().terrain.layout().theme, Theme::Mansion);
}

TEST(Story, SeatsOneToFour) {
  EXPECT_THAT(complaint_of([] { match::check_seats(*preset_with("story"), 0); }),
              ::testing::HasSubstr("at least one player"));
  EXPECT_EQ(complaint_of([] { match::check_seats(*preset_with("story"), 5); }),
            "'story' seats at most 4 players, not 5.");
}

TEST(Throws, HaveOneTallyForEachMixWhateverTheOrder) {
  std::map<int, std::array<int, 3>> mixes;
  for (int digits = 0; digits < 6561; ++digits) {
    Throws throws;
    std::array<int, 3> mix{};
    for (int rest = digits; throws.size() < kPublicThrows; rest /= 3) {
      throws.add(static_cast<Hand>(rest % 3));
      ++mix[rest % 3];
      ASSERT_LT(throws.tally(), Throws::kTallies);
      ASSERT_EQ(mixes.try_emplace(throws.tally(), mix).first->second, mix);
    }
  }
  EXPECT_EQ(mixes.size(), 164);  // The mixes of one to eight throws.
}

TEST(Reader, ThrowsWhatBeatsTheLikeliestTable) {
  const auto rules = preset_with("royale")->rules;
  Throws throws;
  EXPECT_EQ(bots::read_throws(throws, rules->duels.tables).edge_percent, 0);
  for (int i = 0; i < 8; ++i) throws.add(Hand::Scissors);
  const bots::Reading reading = bots::read_throws(throws, rules->duels.tables);
  EXPECT_EQ(reading.best_throw, Hand::Rock);
  EXPECT_NEAR(reading.edge_percent, 46, 2);
}

}  // namespace
}  // namespace slime::testing
