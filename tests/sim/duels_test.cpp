#include <gmock/gmock.h>

#include "tests/support/arena.hpp"
#include "tests/support/statistics.hpp"

namespace slime::testing {
namespace {

using namespace sim;

// One round between two players that are duelling.
void play_round(Arena& arena, Hand p, Hand q) {
  arena.throw_hand('P', p);
  arena.throw_hand('Q', q);
  arena.tick(40);
}

class Duel : public ::testing::Test {
 protected:
  Duel() { arena.tick(); }
  Arena arena{"P Q . . # R"};
};

TEST(Meeting, APlayerAlwaysDuelsItsNeighbourButNotAcrossACorner) {
  Arena arena(R"(P . a
                 . b .)");
  arena.freeze('a');
  arena.freeze('b');
  arena.tick(5);
  EXPECT_FALSE(arena.body('P').is_duelling());
  arena.step('P', Way::South);
  arena.tick();
  EXPECT_TRUE(arena.are_duelling('P', 'b'));
}

TEST(Meeting, NobodyDuelsInTheOpeningGrace) {
  Arena arena("P Q", {"grace_ticks=60"});
  arena.tick(59);
  EXPECT_FALSE(arena.body('P').is_duelling());
  arena.tick();
  EXPECT_TRUE(arena.are_duelling('P', 'Q'));
}

TEST(Meeting, AThinWallOrTwoLevelsKeepThePeace) {
  Arena walled(Scene("P Q", {}, ". |"));
  Arena cliff("2 P 0\n0 Q 0");
  Arena ledge("1 P 0\n0 Q 0");
  for (Arena* arena : {&walled, &cliff, &ledge}) arena->tick(5);
  EXPECT_FALSE(walled.body('P').is_duelling());
  EXPECT_FALSE(cliff.body('P').is_duelling());
  EXPECT_TRUE(ledge.are_duelling('P', 'Q'));
}

TEST(Meeting, AContestedOpponentGoesByDraw) {
  const Scene scene("P a Q");
  constexpr int kTrials = 2000;
  int first = 0;
  for (int seed = 0; seed < kTrials; ++seed) {
    Arena arena(scene, seed);
    arena.tick();
    ASSERT_NE(arena.are_duelling('P', 'a'), arena.are_duelling('Q', 'a'));
    first += static_cast<int>(arena.are_duelling('P', 'a'));
  }
  EXPECT_TRUE(has_rate(first, kTrials, 0.5));
}

TEST(Meeting, WildSlimesRollAQuarterOnMeetingAndAgainEachSecond) {
  const Scene scene("a b");
  std::array<int, 3> reached{};
  std::array<int, 3> fought{};
  for (int seed = 0; seed < 4000; ++seed) {
    Arena arena(scene, seed);
    for (std::size_t roll = 0; roll < reached.size() && !arena.body('a').is_duelling(); ++roll) {
      arena.tick(roll == 0 ? 0 : 19);
      ASSERT_EQ(arena.events(EventKind::Rolled).size(), roll);
      arena.tick();
      ASSERT_EQ(arena.events(EventKind::Rolled).size(), roll + 1);
      ++reached[roll];
      fought[roll] += static_cast<int>(arena.are_duelling('a', 'b'));
    }
  }
  for (std::size_t roll = 0; roll < reached.size(); ++roll) EXPECT_TRUE(has_rate(fought[roll], reached[roll], 0.25));
}

TEST_F(Duel, EachHandBeatsTheOneBeforeIt) {
  play_round(arena, Hand::Paper, Hand::Rock);
  play_round(arena, Hand::Paper, Hand::Scissors);
  play_round(arena, Hand::Rock, Hand::Scissors);
  EXPECT_EQ(arena.health('P'), 8);
  EXPECT_EQ(arena.health('Q'), 4);
}

TEST_F(Duel, ARoundLastsTwoSecondsHoweverSoonBothThrow) {
  arena.throw_hand('P', Hand::Paper);
  arena.throw_hand('Q', Hand::Rock);
  arena.tick(39);
  EXPECT_EQ(arena.health('Q'), 12);
  EXPECT_EQ(arena.record('Q').throws.size(), 0);
  arena.tick();
  EXPECT_EQ(arena.health('Q'), 8);
}

TEST_F(Duel, TheLastThrowForTheRoundCountsAndALateOneDoesNot) {
  const Tick round_ends = arena.record('P').round_ends;
  arena.throw_hand('P', Hand::Scissors);
  arena.tick(39);
  arena.command('P', {.kind = Command::Kind::Throw, .hand = Hand::Paper, .round_ends = round_ends});
  arena.tick();
  EXPECT_EQ(arena.record('P').throws[0], Hand::Paper);
  arena.command('P', {.kind = Command::Kind::Throw, .hand = Hand::Rock, .round_ends = round_ends});
  arena.tick();
  EXPECT_FALSE(arena.record('P').next_throw);
}

TEST_F(Duel, FiveTiesRepeatAndACoinDecidesEachOneAfter) {
  for (int tie = 1; tie <= 5; ++tie) play_round(arena, Hand::Rock, Hand::Rock);
  EXPECT_EQ(arena.health('P') + arena.health('Q'), 24);
  play_round(arena, Hand::Rock, Hand::Rock);
  EXPECT_EQ(arena.health('P') + arena.health('Q'), 20);
  play_round(arena, Hand::Rock, Hand::Rock);
  EXPECT_EQ(arena.health('P') + arena.health('Q'), 16);
}

TEST_F(Duel, TheLastEightThrowsArePublic) {
  const std::array hands{Hand::Rock, Hand::Paper, Hand::Scissors, Hand::Scissors, Hand::Rock,
                         Hand::Rock, Hand::Paper, Hand::Rock,     Hand::Scissors};
  arena.body('P').health = arena.body('Q').health = 100;
  for (const Hand hand : hands) play_round(arena, hand, Hand::Rock);
  const Throws& shown = arena.record('P').throws;
  ASSERT_EQ(shown.size(), 8);
  for (int i = 0; i < 8; ++i) EXPECT_EQ(shown[i], hands[i + 1]);
}

TEST_F(Duel, DuellistsStandStill) {
  arena.walk('Q', Way::East);
  arena.tick(30);
  EXPECT_EQ(arena.at('Q'), Point(1, 0));
}

TEST_F(Duel, TheWinnerAbsorbsTheLoser) {
  play_round(arena, Hand::Rock, Hand::Paper);
  for (int round = 0; round < 3; ++round) play_round(arena, Hand::Paper, Hand::Rock);
  EXPECT_FALSE(arena.body('Q').is_alive());
  EXPECT_EQ(arena.record('Q').place, 3);
  EXPECT_TRUE(arena.world.is_free(Point(1, 0)));
  EXPECT_EQ(arena.health('P'), 16);
  EXPECT_EQ(arena.record('P').max_health, 16);
  EXPECT_EQ(arena.record('P').blocks[0], 12);
  arena.tick(39);
  EXPECT_TRUE(arena.body('P').in_grace);
  arena.tick();
  EXPECT_FALSE(arena.body('P').in_grace);
}

TEST_F(Duel, NobodyGrowsPastSixHearts) {
  arena.record('P').max_health = 24;
  for (int round = 0; round < 3; ++round) play_round(arena, Hand::Paper, Hand::Rock);
  EXPECT_EQ(arena.health('P'), 24);
}

TEST_F(Duel, OneWhoLeavesLosesIt) {
  arena.command('Q', {.kind = Command::Kind::Leave});
  arena.tick();
  EXPECT_EQ(arena.record('Q').cause, Cause::Left);
  EXPECT_EQ(arena.record('P').duels_won, 1);
  arena.tick(80);
  EXPECT_THAT(arena.events(EventKind::Round), ::testing::IsEmpty());
}

TEST(DuelRules, NothingElseHurtsMovesOrChallengesDuellists) {
  Arena arena(R"(. R . .
                 . . . .
                 r P Q p
                 . . . ~)",
              {"species.rat.reaction_ticks=0", "duels.round_ticks=400"});
  arena.freeze('r');
  arena.freeze('p');
  arena.tick();
  arena.world.schedule_turn(arena.id('r'), 2);
  arena.world.schedule_turn(arena.id('p'), 2);
  arena.step('R', Way::South);
  arena.tick(10);
  EXPECT_FALSE(arena.body('R').is_duelling());
  arena.tick(200);
  EXPECT_TRUE(arena.are_duelling('P', 'Q'));
  EXPECT_EQ(arena.at('P'), Point(1, 2));
  EXPECT_EQ(arena.at('Q'), Point(2, 2));
  EXPECT_EQ(arena.health('P') + arena.health('Q'), 24);
}

TEST(Tables, AreTheSixThatSumEvenly) {
  const std::vector<AttackTable> expected{{2, 2, 2}, {4, 1, 1}, {1, 4, 1}, {1, 1, 4}, {3, 2, 1}, {1, 2, 3}};
  EXPECT_EQ(preset_with("royale")->rules->duels.tables, expected);
}

TEST(Tables, AreDealtEvenlyAndWarmUpThrowsFollowThem) {
  const match::Match match({preset_with("mega"), {0, 1}, {}});
  const World& world = match.world();
  std::array<int, 6> dealt{};
  std::array<std::array<int, 3>, 6> thrown{};
  for (const BodyId id : world.contestants) {
    const Record& record = world.records[id];
    ++dealt[record.table];
    ASSERT_EQ(record.throws.size(), 4);
    for (int i = 0; i < 4; ++i) ++thrown[record.table][number(record.throws[i])];
  }
  for (int table = 0; table < 6; ++table) {
    EXPECT_TRUE(has_rate(dealt[table], 10'000, 1.0 / 6));
    for (int hand = 0; hand < 3; ++hand) {
      EXPECT_TRUE(has_rate(thrown[table][hand], 4 * dealt[table], world.rules->duels.tables[table][hand] / 6.0));
    }
  }
}

TEST(Tables, DecideEveryThrowOfADuelAndASilentPlayerThrowsEvenly) {
  const Scene scene("P a", {"duels.round_ticks=2"});
  constexpr int kRounds = 3000;
  for (std::uint8_t table = 0; table < 6; ++table) {
    Arena arena(scene, table);
    arena.record('a').table = table;
    arena.body('P').health = arena.body('a').health = 4 * kRounds + 4;
    arena.tick(1 + 2 * kRounds);
    std::array<int, 3> wild{};
    std::array<int, 3> silent{};
    for (const Event& round : arena.events(EventKind::Round)) {
      ++(round.body == arena.id('a') ? wild : silent)[number(round.hand)];
      ++(round.body == arena.id('a') ? silent : wild)[number(round.other_hand)];
    }
    for (int hand = 0; hand < 3; ++hand) {
      EXPECT_TRUE(has_rate(wild[hand], kRounds, scene.rules->duels.tables[table][hand] / 6.0));
      EXPECT_TRUE(has_rate(silent[hand], kRounds, 1.0 / 3));
    }
  }
}

TEST(Tables, DrawOnSipHash) {
  // The reference implementation's vector for the key 00..0f and the message 00..07.
  EXPECT_EQ(keyed_hash({.high = 0x0f0e0d0c0b0a0908, .low = 0x0706050403020100}, 0x0706050403020100),
            0x93f5f5799a932462);
}

}  // namespace
}  // namespace slime::testing
