// These bytes are the protocol. Programs of other releases read and write them, so they never change.

#include "proto/link/secrets.hpp"
#include "tests/host/scene.hpp"
#include "tests/support/messages.hpp"

namespace slime::host::testing {
namespace {

using GoldenBytes = Scene;

template <class Message>
void expect_frame(const std::string& text, std::string hex) {
  std::string frame;
  codec::append_frame(from_text<Message>(text), frame);
  std::erase(hex, ' ');
  EXPECT_EQ(link::to_hex(frame), hex) << text;
}

TEST_F(GoldenBytes, ClientMessages) {
  const auto expect = expect_frame<v1::ClientMessage>;
  expect(
      "hello { protocol_version: 1 name: 'Al' role: SPECTATOR room: 'r' password: 'p' resume_token: 't' identity: 'i' "
      "}",
      "16 1214 0801 1202416c 1801 220172 2a0170 320174 3a0169");
  expect("command { sequence: 1 step: NORTH }", "06 0a04 0801 1001");
  expect("command { sequence: 300 walk: WEST }", "07 0a05 08ac02 1804");
  expect("command { walk: NO_DIRECTION }", "04 0a02 1800");
  expect("command { throw: SCISSORS round_ends: 40 }", "06 0a04 2003 3828");
  expect("command { build: EAST material: 1 }", "06 0a04 2802 4001");
  expect("command { strike: SOUTH }", "04 0a02 3003");
  expect("command { leave: true }", "04 0a02 4801");
  expect("follow { body: 7 }", "04 1a02 0807");
  expect("queue_again {}", "02 2200");
  expect("heartbeat { echo: 5 }", "04 2a02 0805");
  expect("chat { text: 'hi' }", "06 3204 0a026869");
  expect("goodbye {}", "02 3a00");
}

TEST_F(GoldenBytes, SessionMessages) {
  const auto expect = expect_frame<v1::ServerMessage>;
  expect(
      "welcome { protocol_version: 1 ticks_per_second: 20 window_width: 41 window_height: 25 name: 'A' "
      "resume_token: 't' resumed: true server_name: 's' }",
      "15 2a13 0801 1014 1829 2019 2a0141 320174 3801 420173");
  expect("refusal { reason: TOO_SLOW text: 'x' }", "07 3205 080e 120178");
  expect("lobby { room: 'r' preset: 'p' names: 'A' players: 1 contestants: 16 starts_in_ms: 1000 counting_down: true }",
         "14 3a12 0a0172 120170 1a0141 2001 2810 30e807 3801");
  expect("heartbeat {}", "02 4200");
  expect("chat { text: 'x' name: 'A' }", "08 4a06 0a0178 120141");
  expect("leaderboard { rows { name: 'A' matches: 3 wins: 2 duels_won: 1 } }", "0d 520b 0a09 0a0141 1003 1802 2001");
  expect(
      "results { ending: DRAWN placings { place: 1 body: 2 name: 'A' duels_won: 3 survived_ticks: 4 cause: STORM } "
      "contestants: 5 ticks: 6 }",
      "17 2215 0801 120d 0801 1002 1a0141 2003 2804 3002 1805 2006");
}

TEST_F(GoldenBytes, MatchStart) {
  const auto expect = expect_frame<v1::ServerMessage>;
  expect(
      "match_start { preset: 'p' map { width: 2 height: 1 runs: [1, 0, 1, 137] theme: 't' shrine { x: 1 y: -1 } } "
      "players { body: 1 name: 'A' } contestants: 2 level { number: 1 count: 4 attempt: 2 } }",
      "2c 1a2a 0a0170 1a14 0802 1001 1a050100018901 220174 2a0408021001 2205 0801 120141 2802 3206 080110041802");
  expect(
      "match_start { rules { species { name: 'n' role: WILD look: 'l' step_ticks: 10 moves { x: 1 } } "
      "materials { name: 'm' durability: 3 } tables { rock: 1 paper: 2 scissors: 3 } heart_points: 4 round_ticks: 40 "
      "toward_after_ticks: 60 toward_range: 24 time_limit_tick: 9 } }",
      "2d 1a2b 1229 0a0e 0a016e 1001 1a016c 200a 2a020802 1205 0a016d 1003 1a06 080110021803 2004 2828 303c 3818 4009");
}

TEST_F(GoldenBytes, Snapshots) {
  const auto expect = expect_frame<v1::ServerMessage>;
  expect("delta {}", "02 0a00");
  expect("delta { steps: [10, 806] skipped_ticks: 3 gone: 9 ack: 2 }", "0e 0a0c 0a030aa606 1003 220109 2802");
  expect(
      "delta { bodies { id: 1 x: 2 y: 3 species: 1 health: 8 max_health: 12 throws: [ROCK, PAPER] mood: TOWARD "
      "foe: 4 round_ends: 5 in_grace: true perch: 1 open_moves: 3 } }",
      "20 0a1e 1a1c 0801 1002 1803 2001 2808 300c 3a020102 4002 4804 5005 5801 6001 6803");
  expect(
      "delta { events { kind: ROUND body: 1 other: 2 x: 3 y: 4 to { x: 1 } amount: 5 cause: DUEL hand: ROCK "
      "other_hand: PAPER winner: 2 table { rock: 1 } text: 't' distant: true } }",
      "25 0a23 3221 0802 1001 1802 2003 2804 32020802 3805 4001 4801 5002 5802 62020801 6a0174 7001");
  expect("delta { piles { x: 1 y: 2 blocks: [0, 1] damage: [0, 2] crate: true } }",
         "12 0a10 3a0e 0801 1002 1a020001 22020002 2801");
  expect(
      "delta { status { alive: 9 phase: SHOWDOWN storm { ring { x: 1 y: 2 radius: 3 } next { radius: 1 } stage: 1 "
      "stages: 5 closing_starts: 6 closing_ends: 7 } } }",
      "1e 0a1c 421a 0809 1001 1a14 0a06080110021803 12021801 1801 2005 2806 3007");
  expect(
      "delta { self { body: 1 blocks: 6 duels_won: 2 place: 3 cause: LEFT eliminated_by: 4 beaten_by { paper: 4 } } }",
      "15 0a13 4a11 0801 120106 1802 2003 2808 3004 3a021004");
  expect("keyframe { tick: 100 focus: 1 window { left: -1 top: 1 width: 41 height: 25 } }",
         "10 120e 5064 5801 6208 0801 1002 1829 2019");
}

TEST_F(GoldenBytes, TheServerAnswersAHandWrittenHello) {
  config.settings.name = "S";
  Actor& client = connect();
  client.reads = false;
  client.line->to_server =
      "\x08\x12\x06\x08\x01\x12\x02"
      "Al";
  run(1);
  EXPECT_THAT(link::to_hex(client.line->to_client),
              ::testing::MatchesRegex("232a2108011014182920192a02416c3210[0-9a-f]{32}420153"  // The welcome.
                                      "025200"                                                // An empty leaderboard.
                                      "153a13120463616c6d1a02416c2001280630e8073801"));       // The lobby.
}

}  // namespace
}  // namespace slime::host::testing
