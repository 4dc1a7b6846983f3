#include "server/runner/external/briefing.hpp"

#include <gmock/gmock.h>

#include "server/runner/external/reply_timer.hpp"
#include "tests/support/messages.hpp"

namespace slime::runner {
namespace {

using namespace std::chrono_literals;

class Briefings : public testing::Test {
 protected:
  Briefings() {
    auto match = from_text<v1::MatchStart>(
        "rules { species { step_ticks: 4 } species { role: WILD } species { role: ENEMY } } map { width: 2 height: 2 "
        "}");
    for (const codec::Tile& tile : {codec::Tile{v1::Map::FLOOR, 11}, codec::Tile{v1::Map::MAGMA, 0, false, true},
                                    codec::Tile{v1::Map::WALL}, codec::Tile{v1::Map::ICE, 1, true, true}}) {
      codec::append_tiles(tile, 1, *match.mutable_map());
    }
    start_ = briefing_.start(match, *codec::TileMap::unpack(match.map()), 1, 99).start();
  }

  // As a seat does it. Gives the turn, if there is one.
  std::optional<v1::BotTurn> tick(std::uint32_t now, const std::string& snapshot, const std::string& reply = "") {
    auto view = from_text<v1::Snapshot>(snapshot);
    view.set_tick(now);
    briefing_.hear(view);
    const v1::BotPrompt* prompt = briefing_.is_due(now) ? briefing_.turn(view) : nullptr;
    if (prompt == nullptr) return std::nullopt;
    command_ = briefing_.follow(from_text<v1::BotReply>(reply));
    return prompt->turn();
  }

  Briefing briefing_;
  v1::BotStart start_;
  std::optional<v1::Command> command_;
};

TEST_F(Briefings, DrawTheMapAsText) {
  EXPECT_THAT(start_.map().rows(), testing::ElementsAre(".^", "#*"));
  EXPECT_THAT(start_.map().heights(), testing::ElementsAre("b0", "01"));
  EXPECT_THAT(start_.map().thin_walls(), testing::ElementsAre(".W", ".B"));
}

TEST_F(Briefings, SortBodiesAndKeepNoneFromTheLastTurn) {
  const auto first =
      tick(0, "bodies { id: 1 } bodies { id: 2 } bodies { id: 3 species: 1 } bodies { id: 4 species: 2 }");
  EXPECT_EQ(first->players(0).id(), 2);
  EXPECT_EQ(first->wild(0).id(), 3);
  EXPECT_EQ(first->creatures(0).id(), 4);
  EXPECT_EQ(tick(4, "bodies { id: 1 }")->ShortDebugString(), "tick: 4 me { id: 1 } window { }");
}

TEST_F(Briefings, ABotThatDoesNothingIsAskedOnceAStep) {
  for (std::uint32_t now = 0; now < 12; ++now) EXPECT_EQ(tick(now, "bodies { id: 1 }").has_value(), now % 4 == 0);
}

TEST_F(Briefings, ASleeperWakesOnTimeWithTheEventsThatItMissed) {
  tick(0, "bodies { id: 1 }", "sleep: 50");
  EXPECT_FALSE(tick(49, "bodies { id: 1 } bodies { id: 2 x: 1 } events { kind: HURT body: 2 }"));
  EXPECT_EQ(tick(50, "bodies { id: 1 }")->events_size(), 1);
  EXPECT_EQ(tick(54, "bodies { id: 1 }")->events_size(), 0);
}

TEST_F(Briefings, ASleeperWakesWhenHurtOrApproached) {
  tick(0, "bodies { id: 1 }", "sleep: 4294967295");
  EXPECT_TRUE(tick(9, "bodies { id: 1 } events { kind: HURT body: 1 }", "sleep: 1000 wake_within: 3"));
  EXPECT_FALSE(tick(20, "bodies { id: 1 } bodies { id: 2 x: 2 y: 2 }"));
  EXPECT_TRUE(tick(24, "bodies { id: 1 } bodies { id: 2 x: 2 y: 1 }"));
}

TEST_F(Briefings, EachRoundIsAskedOnceAndAnsweredByItsNumber) {
  tick(0, "bodies { id: 1 }", "sleep: 1000");
  const std::string duel = "bodies { id: 1 foe: 2 round_ends: 45 } bodies { id: 2 foe: 1 }";
  EXPECT_EQ(tick(5, duel + "events { kind: DUEL_STARTED body: 2 other: 1 }", "throw: ROCK sleep: 1000")->foe().id(), 2);
  EXPECT_EQ(command_->ShortDebugString(), "throw: ROCK round_ends: 45");
  EXPECT_FALSE(tick(30, duel + "events { kind: HINT other: 1 }"));
  EXPECT_EQ(tick(45, "bodies { id: 1 foe: 7 round_ends: 85 } far_foe { id: 7 }")->foe().id(), 7);
}

TEST_F(Briefings, OnlyTheLatestEventsWait) {
  tick(0, "bodies { id: 1 }", "sleep: 1000");
  for (std::uint32_t now = 1; now < 1000; ++now) tick(now, "events { amount: " + std::to_string(now) + " }");
  const auto turn = tick(1000, "bodies { id: 1 }");
  ASSERT_EQ(turn->events_size(), kMaxEventsInTurn);
  EXPECT_EQ(turn->events(kMaxEventsInTurn - 1).amount(), 999);
}

// How long a bot with a limit of 1 s is waited for, if it gets that much of a processor in each slice.
std::chrono::milliseconds patience(bool has_work, std::chrono::milliseconds cpu_in_slice) {
  ReplyTimer timer(1s);
  ProcessTree bot{.cpu = 1h, .has_work = has_work};
  std::chrono::milliseconds waited{0};
  for (; !timer.is_up(); waited += ReplyTimer::kSlice) {
    bot.cpu += cpu_in_slice;
    timer.pass_slice(bot);
  }
  return waited;
}

TEST(ReplyTimer, CountsThinkingAndSleepingButNotWaitingForAProcessor) {
  EXPECT_EQ(patience(false, 0ms), 1025ms);
  EXPECT_EQ(patience(true, 25ms), 1050ms);
  EXPECT_EQ(patience(true, 100ms), 1050ms);  // Threads do not count several times.
  EXPECT_EQ(patience(true, 1ms), 25'050ms);
  EXPECT_EQ(patience(true, 0ms), 160'025ms);
}

}  // namespace
}  // namespace slime::runner
