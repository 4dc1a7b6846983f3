#include "client/sdl/logic/layout.hpp"
#include "client/sdl/logic/wording.hpp"
#include "tests/client/rig.hpp"

namespace slime::client {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr const char* kPlayerLoses = R"(delta {
  events { kind: ROUND body: 3 other: 1 hand: ROCK other_hand: SCISSORS winner: 3 }
  events { kind: ELIMINATED body: 1 other: 3 x: 10 y: 10 cause: DUEL amount: 9 }
  gone: 1  self { body: 1 place: 9 cause: DUEL eliminated_by: 3 beaten_by { rock: 4 paper: 1 scissors: 1 } }})";

TEST(Match, AThrowNamesItsRoundAndIsForgottenInTheNext) {
  Rig rig;
  rig.enter_match();
  rig.tap("1");
  EXPECT_THAT(rig.take_sent(), IsEmpty());
  rig.receive(kDuelStarts);
  rig.tap("1");
  rig.click(throw_card(duel_panel(kLeastCanvas, true), 1).centre());
  EXPECT_THAT(rig.take_sent(), ElementsAre("throw: ROCK round_ends: 41", "throw: PAPER round_ends: 41"));
  EXPECT_EQ(rig.app->session()->chosen_hand(), v1::PAPER);
  rig.receive("delta { bodies { id: 1 x: 10 y: 10 health: 12 max_health: 12 foe: 3 round_ends: 81 } }");
  EXPECT_EQ(rig.app->session()->chosen_hand(), v1::NO_HAND);
}

TEST(Match, TheLastRoundIsShownBeforeTheDefeat) {
  Rig rig;
  rig.enter_match();
  rig.receive(kDuelStarts);
  rig.receive(kPlayerLoses);
  const Throw last = rig.scene().duel(rig.now)->last_throw;
  EXPECT_EQ(std::tuple(last.hand, last.against, last.outcome), std::tuple(v1::SCISSORS, v1::ROCK, RoundOutcome::Lost));
  EXPECT_FALSE(rig.app->shows_defeat());
  rig.pass(2);
  EXPECT_EQ(rig.app->page().title, "Splat! 9th of 9");
  EXPECT_EQ(rig.app->page().message, "Absorbed by Slime 3");
  EXPECT_EQ(rig.scene().feed().back().text, "Ada absorbed by Slime 3");
}

TEST(Match, TheViewStaysAMomentOnThePlayersEnd) {
  Rig rig;
  rig.enter_match();
  rig.receive(kPlayerLoses);
  rig.receive("keyframe { tick: 2 focus: 4 window { width: 41 height: 25 } bodies { id: 4 x: 2 y: 2 species: 1 } }");
  EXPECT_EQ(rig.scene().camera(rig.now).x, 10);
  rig.pass(1.5);
  rig.receive("delta { steps: 34 }");
  EXPECT_EQ(rig.scene().camera(rig.now + 1).x, 3);
}

TEST(Match, TheEliminatedFollowAFriendOrPlayAgain) {
  Rig rig;
  rig.enter_match();
  rig.receive(kPlayerLoses);
  rig.pass(2);
  rig.click("Watch");
  for (const char* key : {"F", "N", "R"}) rig.tap(key);
  EXPECT_THAT(rig.take_sent(), ElementsAre("follow { body: 2 }", "follow { }", "queue_again { }"));
}

TEST(Match, ADrawIsNoVictory) {
  for (const auto& [ending, title] : {std::pair("WON", "Victory!"), {"DRAWN", "A draw"}}) {
    Rig rig;
    rig.enter_match();
    rig.receive("delta { self { body: 1 place: 1 } status { phase: OVER } }");
    rig.receive(std::string("results { ending: ") + ending + " }");
    rig.pass(2);
    EXPECT_EQ(rig.app->page().title, title);
  }
}

TEST(Match, StillnessRestartsAtAMoveAndAtTheEndOfADuel) {
  Rig rig;
  rig.enter_match();
  rig.pass(1.5);
  EXPECT_NEAR(rig.scene().stillness(rig.now), 0.5, 1e-9);
  rig.receive("delta { steps: 10 }");
  EXPECT_EQ(rig.scene().stillness(rig.now), 0);
  rig.receive(kDuelStarts);
  rig.pass(10);
  rig.receive("delta { bodies { id: 1 x: 10 y: 10 health: 16 max_health: 16 } gone: 3 }");
  rig.pass(0.75);
  EXPECT_NEAR(rig.scene().stillness(rig.now), 0.25, 1e-9);
}

TEST(Match, OthersNeverJumpWhenDeltasComeInABurst) {
  Rig rig;
  rig.enter_match();
  rig.receive("delta { steps: 30 }");
  rig.pass(0.1);
  const Spot before = rig.scene().actor(3).spot(rig.now);
  for (int i = 0; i < 3; ++i) rig.receive("delta { steps: 30 }");
  EXPECT_EQ(rig.scene().actor(3).spot(rig.now).x, before.x);
  EXPECT_EQ(rig.scene().actor(3).spot(rig.now + 0.31).x, 14);
}

TEST(Match, JitterDoesNotShakeTheBeat) {
  Rig rig;
  rig.enter_match();
  for (int tick = 1; tick < 20; ++tick) {
    rig.now = tick / 20. + (tick % 3) * 0.02;
    rig.receive("delta {}");
    EXPECT_NEAR(rig.scene().seconds_until(40, rig.now), 2 - rig.now, 0.005);
  }
}

TEST(Match, BlocksGoWhereTheSlimeFacesAndTurningTakesNoStep) {
  Rig rig;
  rig.enter_match();
  rig.app->press_key("Left Shift");
  for (const char* key : {"W", "Q", "E", "Space"}) rig.tap(key);
  rig.play_for(1);
  EXPECT_EQ(rig.app->session()->target(), (Point{10, 9}));
  EXPECT_THAT(rig.take_sent(), ElementsAre("build: NORTH material: 1", "strike: NORTH"));
}

TEST(Match, ChatTakesTheKeysAndStopsTheWalk) {
  Rig rig;
  rig.enter_match();
  rig.app->press_key("D");
  rig.play_for(0.25);
  rig.tap("T");
  rig.tap("W");
  rig.app->type("well played");
  rig.play_for(1);
  rig.tap("Return");
  EXPECT_THAT(rig.take_sent(),
              ElementsAre("step: EAST", "walk: EAST", "walk: NO_DIRECTION", R"(chat { text: "well played" })"));
  EXPECT_FALSE(rig.app->is_typing());
}

TEST(Match, EachHintComesWhenItIsOfUseAndOnlyOnce) {
  Rig rig;
  const auto topic = [&] { return rig.app->hint() ? rig.app->hint()->topic : "none"; };
  rig.enter_match();
  std::vector<std::string> topics{topic()};
  for (const char* news : {"delta {}", "delta { bodies { id: 3 x: 13 y: 10 species: 1 } }",
                           "delta { status { storm { closing_starts: 9 } } }", kDuelStarts, "delta {}"}) {
    rig.play_for(8.1);
    rig.receive(news);
    topics.push_back(topic());
  }
  EXPECT_THAT(topics, ElementsAre("move", "build", "read", "storm", "throw", "none"));
  rig.restart();
  rig.enter_match();
  EXPECT_EQ(topic(), "none");
}

TEST(Wording, OrdinalsAndClocks) {
  EXPECT_EQ(ordinal(1) + ordinal(2) + ordinal(13) + ordinal(23) + ordinal(111) + ordinal(100),
            "1st2nd13th23rd111th100th");
  EXPECT_EQ(clock_text(187.9) + " " + clock_text(-4), "3:07 0:00");
}

}  // namespace
}  // namespace slime::client
