#include "tests/host/scene.hpp"

namespace slime::host::testing {
namespace {

using Rooms = Scene;
using Resuming = Scene;
using Chat = Scene;

v1::Hello spectator_hello(const std::string& name) {
  v1::Hello hello = hello_from(name);
  hello.set_role(v1::Hello::SPECTATOR);
  return hello;
}

TEST_F(Rooms, TheLobbyCountsDownFromTheFirstArrivalAndWildSlimesFillTheMatch) {
  config.settings.lobby_seconds = 10;
  const Actor& first = join("first");
  EXPECT_EQ(first.lobby().starts_in_ms(), 10'000);
  run(ticks_in(4) - 1);
  const Actor& second = join("second");
  EXPECT_THAT(second.lobby().names(), ElementsAre("first", "second"));
  EXPECT_EQ(second.lobby().starts_in_ms(), 6000);
  EXPECT_EQ(run_until(first, Kind::kMatchStart), ticks_in(6) + 1);
  EXPECT_EQ(first.mirror.match().players_size(), 2);
  EXPECT_EQ(first.mirror.match().contestants(), 6);
}

TEST_F(Rooms, AMatchGrowsToSeatItsLobbyUpToTheLimit) {
  config.settings.lobby_seconds = 60;
  config.settings.max_room_players = 9;
  const Actor& first = join("player");
  for (int i = 1; i < 9; ++i) join("player");
  const Actor& tenth = join("player");
  EXPECT_LE(run_until(first, Kind::kMatchStart), ticks_in(2));
  EXPECT_EQ(first.mirror.match().contestants(), 9);
  EXPECT_EQ(tenth.lobby().players(), 1);
}

TEST_F(Rooms, ALobbyCanWaitForArrivalsToStop) {
  config.settings.lobby_quiet_seconds = 2;
  const Actor& first = join("player");
  for (int i = 0; i < 3; ++i) {
    run(30);
    join("player");
  }
  EXPECT_EQ(run_until(first, Kind::kMatchStart), ticks_in(2));
}

TEST_F(Rooms, OthersPlayOnWhileAMatchIsMade) {
  Actor& playing = join("playing", "One");
  run_until(playing, Kind::kMatchStart);
  server().held_jobs.emplace();
  const Actor& waiting = join("waiting", "Two");
  run(ticks_in(20));
  EXPECT_GE(playing.mirror.tick(), ticks_in(19));
  EXPECT_EQ(waiting.count(Kind::kMatchStart), 0);
  EXPECT_FALSE(waiting.refusal);
  server().finish_jobs();
  EXPECT_EQ(run_until(waiting, Kind::kMatchStart), 1);
}

TEST_F(Rooms, PeopleMayComeAndGoWhileAMatchIsMade) {
  server().held_jobs.emplace();
  Actor& gone = join("gone", "Den");
  const Actor& staying = join("staying", "Den");
  run(ticks_in(2));
  gone.line->is_cut = true;
  run(2);
  const Actor& late = join("late", "Den");
  server().finish_jobs();
  run(2 + kMaxHeldTicks);
  ASSERT_EQ(staying.mirror.match().players_size(), 2);
  EXPECT_EQ(staying.body(), staying.mirror.match().players(1).body());
  EXPECT_EQ(staying.mirror.status().alive(), 5);
  EXPECT_TRUE(late.mirror.has_view());
  EXPECT_EQ(late.body(), 0);
}

TEST_F(Rooms, TheHostCanSkipAPresetWhoseMatchIsBeingMade) {
  config.presets = {calm_preset(), brief_preset()};
  server().held_jobs.emplace();
  const Actor& player = join("player");
  run(ticks_in(2));
  server().directory.next_matches();
  run(1);
  server().finish_jobs();
  run_until(player, Kind::kMatchStart);
  EXPECT_EQ(player.mirror.match().preset(), "brief");
  EXPECT_EQ(server().archive.matches_started, 1) << "The skipped one was made after all.";
}

TEST_F(Rooms, ALatecomerGetsANewRoomWithTheNextPreset) {
  config.presets = {calm_preset(), brief_preset()};
  run_until(join("early"), Kind::kMatchStart);
  EXPECT_EQ(join("late").lobby().preset(), "brief");
  EXPECT_EQ(totals().rooms, 2);
}

TEST_F(Rooms, ALatecomerToANamedRoomWatchesAndThenPlays) {
  config.presets = {brief_preset()};
  run_until(join("early", "Den"), Kind::kMatchStart);
  const Actor& late = join("late", " DEN ");
  EXPECT_TRUE(late.mirror.has_view());
  EXPECT_EQ(late.body(), 0);
  run_until(late, Kind::kResults);
  run_until(late, Kind::kMatchStart);
  EXPECT_NE(late.body(), 0);
  EXPECT_EQ(late.lobby().room(), "Den");
  EXPECT_EQ(server().archive.records.at(0).room, "Den");
}

TEST_F(Rooms, FriendsTakeTurnsWhereAPresetSeatsFewerOfThem) {
  auto duet = std::make_shared<content::Preset>(*brief_preset());
  duet->max_players = 2;
  config.presets = {duet};
  join("a", "den");
  join("b", "den");
  const Actor& third = join("c", "den");
  run_until(third, Kind::kMatchStart);
  EXPECT_EQ(third.body(), 0);
  run_until(third, Kind::kMatchStart);
  EXPECT_NE(third.body(), 0);
}

TEST_F(Rooms, ResultsLeadToTheNextMatch) {
  config.presets = {brief_preset(), calm_preset()};
  const Actor& player = join("player");
  run_until(player, Kind::kResults);
  EXPECT_EQ(player.mirror.status().phase(), v1::Status::OVER);
  EXPECT_NEAR(run_until(player, Kind::kLobby), ticks_in(2), 3);
  run_until(player, Kind::kMatchStart);
  EXPECT_EQ(player.mirror.match().preset(), "calm");
  EXPECT_EQ(totals().rooms, 1);
}

TEST_F(Rooms, ResultsAreToldOnlyOnceTheyAreStored) {
  config.presets = {brief_preset()};
  server().archive.answers_at_once = false;
  const Actor& player = join("player");
  while (server().archive.records.empty()) run(1);
  run(ticks_in(3));
  EXPECT_EQ(player.count(Kind::kResults), 0);
  server().archive.answer_all(true);
  EXPECT_EQ(run_until(player, Kind::kResults), 1);
  EXPECT_EQ(player.count(Kind::kChat), 0);

  const MatchRecord& record = server().archive.records.at(0);
  const v1::Results results = player.last(Kind::kResults).results();
  EXPECT_TRUE(record.finished);
  EXPECT_EQ(record.entries.at(0).place, std::ranges::find(results.placings(), "player", &v1::Placing::name)->place());
  EXPECT_EQ(record.entries.at(0).won, record.entries.at(0).place == 1);
}

TEST_F(Rooms, AStuckDiskHoldsResultsBackOnlyBrieflyAndPlayersAreTold) {
  config.presets = {brief_preset()};
  server().archive.answers_at_once = false;
  const Actor& player = join("player");
  run_until(player, Kind::kResults);
  EXPECT_THAT(player.last_chat(), HasSubstr("could not save"));
}

TEST_F(Rooms, QueueingAgainLeadsToALobbyAtOnceAndThePlaceStillCounts) {
  Actor& restless = join("restless");
  Actor& patient = join("patient");
  run_until(restless, Kind::kMatchStart);
  restless.queue_again();
  EXPECT_LE(run_until(restless, Kind::kLobby), 2);
  run(2);
  EXPECT_EQ(patient.mirror.status().alive(), 5);

  patient.queue_again();
  run_until(patient, Kind::kLobby);
  EXPECT_THAT(patient.lobby().names(), ElementsAre("restless", "patient"));
  const MatchRecord& record = server().archive.records.at(0);
  EXPECT_FALSE(record.finished);
  EXPECT_THAT(record.entries, ElementsAre(::testing::Field(&MatchRecord::Entry::place, 5),
                                          ::testing::Field(&MatchRecord::Entry::place, 6)));
}

TEST_F(Rooms, ANamedRoomMovesOnOnceAllOfItsPlayersAsk) {
  Actor& a = join("a", "den");
  Actor& b = join("b", "den");
  run_until(a, Kind::kMatchStart);
  a.heard.clear();
  a.queue_again();
  run(ticks_in(2));
  EXPECT_EQ(a.count(Kind::kLobby), 0);
  b.queue_again();
  EXPECT_LE(run_until(a, Kind::kLobby), 2);
}

TEST_F(Rooms, AtTheRoomLimitStrangersAreRefusedAndPlayersPlayOn) {
  config.presets = {brief_preset()};
  config.settings.max_rooms = 1;
  const Actor& player = join("player");
  run_until(player, Kind::kMatchStart);
  EXPECT_EQ(join("late").refusal, v1::Refusal::SERVER_FULL);
  run_until(player, Kind::kMatchStart);
  EXPECT_NE(player.body(), 0);
}

TEST_F(Rooms, ASpectatorStartsNoCountdownAndFollowsWhomItLikes) {
  Actor& spectator = join(spectator_hello("eye"));
  run(ticks_in(5));
  EXPECT_FALSE(spectator.lobby().counting_down());
  const Actor& player = join("player");
  run_until(spectator, Kind::kKeyframe);
  EXPECT_EQ(spectator.mirror.match().players_size(), 1);
  const std::uint32_t other = player.body() % 6 + 1;
  spectator.send([&](auto& message) { message.mutable_follow()->set_body(other); });
  run(3);
  EXPECT_EQ(spectator.mirror.focus(), other);
  EXPECT_TRUE(join(spectator_hello("late eye")).mirror.has_view());
}

TEST_F(Rooms, AnEmptyServerRests) {
  const Actor& player = join("player");
  run_until(player, Kind::kMatchStart);
  EXPECT_FALSE(server().is_at_rest());
  player.line->is_cut = true;
  run(ticks_in(config.settings.resume_seconds) + 3);
  EXPECT_TRUE(server().is_at_rest());
}

TEST_F(Resuming, ADroppedSlimeStandsStillAndIsTakenBack) {
  const Actor& witness = join("witness");
  Actor& player = join("player");
  run_until(player, Kind::kKeyframe);
  player.walk(v1::EAST);
  player.line->is_cut = true;
  run(ticks_in(29));
  const Actor& again = resume(player);
  EXPECT_TRUE(again.welcome->resumed());
  EXPECT_EQ(again.welcome->name(), "player");
  EXPECT_EQ(again.body(), player.body());
  EXPECT_LE(again.mirror.find_body(again.body())->x(), player.mirror.find_body(player.body())->x() + 1);
  EXPECT_EQ(witness.mirror.status().alive(), 6);
}

TEST_F(Resuming, AfterThirtySecondsTheSlimeIsGoneAndThePlayerJoinsAnew) {
  const Actor& witness = join("witness");
  const Actor& player = join("player");
  run_until(player, Kind::kKeyframe);
  player.line->is_cut = true;
  run(ticks_in(30) + 5);
  EXPECT_EQ(witness.mirror.status().alive(), 5);
  const Actor& again = resume(player);
  EXPECT_FALSE(again.welcome->resumed());
  EXPECT_EQ(again.count(Kind::kLobby), 1);
}

TEST_F(Resuming, ItTakesTheSeatFromASocketThatStillLooksOpen) {
  config.settings.max_connections = 1;
  const Actor& player = join("player");
  run_until(player, Kind::kKeyframe);
  Actor& again = resume(player);
  EXPECT_EQ(player.refusal, v1::Refusal::REPLACED);
  player.line->is_cut = true;
  again.walk(v1::WEST);
  run(ticks_in(40));
  EXPECT_EQ(again.mirror.ack(), 1);
  EXPECT_EQ(again.mirror.self().place(), 0);
}

TEST_F(Resuming, AGoodbyeFreesTheSeatAndTheNameAtOnce) {
  Actor& player = join("player");
  run_until(player, Kind::kKeyframe);
  player.send([](auto& message) { message.mutable_goodbye(); });
  run(1);
  EXPECT_EQ(join("player").welcome->name(), "player");
}

TEST_F(Chat, ItIsCleanedSignedByTheServerAndStaysInItsRoom) {
  Actor& a = join("a", "den");
  const Actor& b = join("b", "den");
  const Actor& outsider = join("c");
  a.send([](auto& message) {
    message.mutable_chat()->set_text(" good\n\u202Eluck\x1b ");
    message.mutable_chat()->set_name("the host");
  });
  run(1);
  EXPECT_EQ(b.last_chat(), "good luck");
  EXPECT_EQ(b.last(Kind::kChat).chat().name(), "a");
  EXPECT_EQ(outsider.count(Kind::kChat), 0);
}

TEST_F(Chat, ItIsLimitedInLengthAndRate) {
  Actor& talker = join("talker");
  const Actor& listener = join("listener");
  talker.chat(std::string(kMaxChatCharacters + 1, 'x'));
  run(1);
  EXPECT_THAT(talker.last_chat(), HasSubstr("at most 200"));
  run(ticks_in(2));
  for (int i = 0; i < 20; ++i) talker.chat(std::string(kMaxChatCharacters, 'x'));
  run(2);
  EXPECT_EQ(listener.count(Kind::kChat), 5);
  EXPECT_THAT(talker.last_chat(), HasSubstr("too fast"));
  run(ticks_in(2));
  talker.chat("sorry");
  run(1);
  EXPECT_EQ(listener.last_chat(), "sorry");
}

}  // namespace
}  // namespace slime::host::testing
