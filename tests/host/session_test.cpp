#include "tests/host/scene.hpp"

namespace slime::host::testing {
namespace {

using namespace std::string_literals;
using Sessions = Scene;

TEST_F(Sessions, BadInputClosesThatConnectionWithItsReasonAndTouchesNobodyElse) {
  const std::vector<std::pair<std::string, v1::Refusal::Reason>> cases{
      {"\x02\x0a\x05"s, v1::Refusal::MALFORMED},                                 // A field that runs past its message.
      {"\xff\xff\xff\xff\xff\xff"s, v1::Refusal::MALFORMED},                     // A length that never ends.
      {"\x05\x32\x03\x0a\x01\xff"s, v1::Refusal::MALFORMED},                     // Chat that is not UTF-8.
      {"\x04\x0a\x02\x10\x09"s, v1::Refusal::MALFORMED},                         // A step in direction 9.
      {"\x81\x08"s, v1::Refusal::OVERSIZED},                                     // 1,025 bytes are announced.
      {"\x02\x12\x00"s, v1::Refusal::OUT_OF_ORDER},                              // A second hello.
      {"\x04\x0a\x02\x08\x05\x04\x0a\x02\x08\x05"s, v1::Refusal::OUT_OF_ORDER},  // Command 5, twice.
      {std::string(1000, '\0'), v1::Refusal::FLOODING}};
  Actor& honest = join("honest");
  std::vector<Actor*> rogues;
  for (std::size_t i = 0; i < cases.size(); ++i) rogues.push_back(&join("rogue"));
  run_until(honest, Kind::kKeyframe);
  for (std::size_t i = 0; i < cases.size(); ++i) rogues[i]->line->to_server += cases[i].first;
  run(ticks_in(2));
  for (std::size_t i = 0; i < cases.size(); ++i) {
    EXPECT_EQ(rogues[i]->refusal, cases[i].second) << "case " << i;
    EXPECT_TRUE(rogues[i]->line->is_closed_by_server);
  }
  EXPECT_FALSE(honest.refusal);
  EXPECT_EQ(honest.count(Kind::kKeyframe), 1);
  EXPECT_EQ(totals().players, 1);
}

TEST_F(Sessions, TheFirstMessageMustBeAHello) {
  Actor& client = connect();
  client.walk(v1::NORTH);
  run(1);
  EXPECT_EQ(client.refusal, v1::Refusal::OUT_OF_ORDER);
}

TEST_F(Sessions, UnknownMessagesAndCommandsAreIgnored) {
  const std::string unknown_message = "\x03\xfa\x01\x00"s;
  const std::string unknown_command = "\x07\x0a\x05\x08\x01\xf8\x01\x01"s;
  Actor& client = connect();
  client.line->to_server = unknown_message;
  client.say_hello(hello_from("future"));
  run_until(client, Kind::kKeyframe);
  client.line->to_server += unknown_message + unknown_command;
  run(5);
  EXPECT_FALSE(client.refusal);
}

TEST_F(Sessions, WhatFollowsTheHelloInOnePacketIsKept) {
  Actor& client = connect();
  client.say_hello(hello_from("eager"));
  client.heartbeat(77);
  run(1);
  EXPECT_EQ(client.last(Kind::kHeartbeat).heartbeat().echo(), 77);
}

TEST_F(Sessions, SixtyCommandsASecondAndATenSecondPileOfThemAreNoFlood) {
  Actor& client = join("busy");
  for (int tick = 0; tick < ticks_in(60); ++tick) {
    for (int i = 0; i < (tick == 100 ? 600 : 3); ++i) client.walk(v1::EAST);
    run(1);
  }
  EXPECT_FALSE(client.refusal);
}

TEST_F(Sessions, AGhostTimesOutEvenInTheLobbyAndAnIdlePlayerStays) {
  config.settings.lobby_seconds = 600;
  const Actor& idle = join("idle");
  Actor& ghost = join("ghost");
  ghost.beats = false;
  EXPECT_EQ(run_until(ghost, Kind::kRefusal), ticks_in(config.settings.timeout_seconds));
  run(ticks_in(60));
  EXPECT_EQ(ghost.refusal, v1::Refusal::TIMED_OUT);
  EXPECT_FALSE(idle.refusal);
  EXPECT_THAT(idle.lobby().names(), ElementsAre("idle"));
}

TEST_F(Sessions, TheServerIsNeverQuietForMuchOverASecond) {
  config.presets = {brief_preset()};
  config.settings.results_seconds = 10;
  Actor& client = join("listener");
  client.beats = false;
  for (int second = 0; second < 14; ++second) {
    const std::size_t before = client.heard.size();
    run(ticks_in(1) + kMaxHeldTicks + 1);
    EXPECT_GT(client.heard.size(), before) << "in second " << second;
    client.chat("");
  }
}

TEST_F(Sessions, AClientThatFallsBehindSkipsDeltasAndCatchesUpWithAKeyframe) {
  Actor& steady = join("steady");
  Actor& slow = join("slow");
  run_until(slow, Kind::kKeyframe);
  slow.reads = false;
  slow.line->capacity = 16;
  run(ticks_in(2));
  const std::size_t backlog = slow.line->backlog.size();
  run(ticks_in(8));
  EXPECT_EQ(slow.line->backlog.size(), backlog);

  slow.reads = true;
  slow.line->capacity = SIZE_MAX;
  run_until(slow, Kind::kKeyframe);
  EXPECT_GE(slow.mirror.tick(), steady.mirror.tick());
  EXPECT_EQ(steady.count(Kind::kKeyframe), 1);
}

TEST_F(Sessions, AClientThatNeverReadsIsDropped) {
  Actor& deaf = join("deaf");
  deaf.reads = false;
  deaf.line->capacity = 0;
  run(ticks_in(config.settings.timeout_seconds + 2));
  EXPECT_TRUE(deaf.line->is_closed_by_server);
  EXPECT_THAT(server().metrics.report(0, 0), HasSubstr("slime_refusals_total{reason=\"too_slow\"} 1"));
}

TEST_F(Sessions, AnswersToAClientThatNeverReadsDoNotPileUp) {
  config.settings.timeout_seconds = 3600;
  Actor& deaf = join("deaf");
  deaf.reads = false;
  deaf.line->capacity = 0;
  for (int tick = 0; tick < ticks_in(120) && !deaf.line->is_closed_by_server; ++tick) {
    deaf.chat("a line too many");
    run(1);
  }
  EXPECT_TRUE(deaf.line->is_closed_by_server);
  EXPECT_LT(deaf.line->backlog.size(), kMaxWaitingBytes + 1024);
}

class Writes : public Scene {
 protected:
  struct Count {
    int writes = 0;
    int most_in_a_tick = 0;
    int longest_wait = 0;  // Of any delta.
    std::vector<std::uint32_t> ack_waits;
  };

  // One player steers every half second among a hundred wild slimes.
  Count play(bool write_sharing) {
    config.presets = {classic_with("contestants = 100\nduels.enabled = false\nmap = {width = 64, height = 64}")};
    config.settings.write_sharing = write_sharing;
    Actor& player = join("walker");
    player.beats = false;
    run_until(player, Kind::kKeyframe);
    player.reads = false;
    Count count;
    for (std::uint32_t tick = 1; tick <= 400; ++tick) {
      if (tick % 10 == 0) player.walk(static_cast<v1::Direction>(v1::NORTH + tick / 10 % 4));
      player.line->writes = 0;
      run(1);
      count.writes += player.line->writes;
      count.most_in_a_tick = std::max(count.most_in_a_tick, player.line->writes);
      player.read([&](const v1::ServerMessage& message) {
        count.longest_wait = std::max<int>(count.longest_wait, tick - player.mirror.tick());
        if (message.delta().ack() != 0) count.ack_waits.push_back(tick - player.mirror.tick());
      });
    }
    return count;
  }
};

TEST_F(Writes, DistantChangesShareAWriteAndThePlayersOwnNeverWait) {
  const Count count = play(true);
  EXPECT_EQ(count.most_in_a_tick, 1);
  EXPECT_EQ(count.longest_wait, kMaxHeldTicks);
  EXPECT_LT(count.writes, 300);
  EXPECT_GE(count.ack_waits.size(), 39);
  EXPECT_THAT(count.ack_waits, ::testing::Each(0));
}

TEST_F(Writes, NothingWaitsWithSharingOff) {
  const Count count = play(false);
  EXPECT_EQ(count.most_in_a_tick, 1);
  EXPECT_EQ(count.longest_wait, 0);
  EXPECT_GT(count.writes, 300);
}

}  // namespace
}  // namespace slime::host::testing
