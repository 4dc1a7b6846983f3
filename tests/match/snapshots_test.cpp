#include <gmock/gmock.h>

#include "proto/codec/framing.hpp"
#include "proto/codec/mirror.hpp"
#include "server/match/broadcast.hpp"
#include "server/sim/world.hpp"
#include "tests/match/monkey.hpp"
#include "tests/support/long_run.hpp"
#include "tests/support/presets.hpp"
#include "tests/support/statistics.hpp"

namespace slime::testing {
namespace {

using namespace sim;

using match::Urgency;
using match::Viewer;

// A viewer with the mirror at the other end of its connection.
struct Watcher {
  Viewer viewer;
  codec::Mirror mirror;
  std::string bytes;
  std::vector<v1::Event> events;  // In those bytes.

  Urgency receive(match::Broadcast& broadcast) {
    bytes.clear();
    events.clear();
    const Urgency urgency = broadcast.write(viewer, bytes);
    std::string_view input = bytes;
    v1::ServerMessage message;
    for (codec::FrameReader reader(codec::kMaxServerFrameBytes);
         reader.read(input, message) == codec::FrameStatus::Message;) {
      mirror.apply(message);
      const v1::Snapshot& snapshot = message.has_delta() ? message.delta() : message.keyframe();
      events.insert(events.end(), snapshot.events().begin(), snapshot.events().end());
    }
    return urgency;
  }
};

::testing::AssertionResult mirrors_the_server(Watcher& watcher, match::Broadcast& broadcast) {
  v1::Snapshot truth;
  broadcast.view(watcher.viewer, truth);
  v1::Snapshot copy = watcher.mirror.keyframe();
  if (watcher.bytes.empty()) copy.set_tick(truth.tick());
  for (const v1::Event& event : watcher.events) *copy.add_events() = event;
  if (copy.SerializeAsString() == truth.SerializeAsString()) return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure() << "server: " << truth.ShortDebugString()
                                       << "\nmirror: " << copy.ShortDebugString();
}

// Now and then it rejoins, or follows someone else. False if it misses this tick.
bool disturb(Watcher& watcher, Dice& dice) {
  const int draw = dice.below(300);
  if (draw == 0 && watcher.viewer.seat()) watcher = {Viewer::seated(*watcher.viewer.seat())};
  if (draw == 1 || draw == 2) watcher.viewer.follow(draw == 1 ? 0 : dice.below(60));
  return draw != 3 && draw != 4;
}

class Mirrors : public ::testing::TestWithParam<std::string> {};

TEST_P(Mirrors, EqualTheServersViewAfterAnyInputsJoinsAndSkippedDeltas) {
  const Settings quick{"contestants=40",       "map.width=70",           "map.height=40",   "time_limit_seconds=45",
                       "duels.round_ticks=10", "story.level_seconds=20", "story.attempts=2"};
  for (std::uint64_t seed = 0; seed < (is_long_run() ? 100 : 1); ++seed) {
    match::Match match({preset_with(GetParam(), quick), {0, seed}, seats_of("", 4)});
    match::Broadcast broadcast(match);
    std::vector<Watcher> watchers{{Viewer::whole_arena()}, {Viewer::spectator()}};
    for (std::uint32_t seat = 0; seat < 4; ++seat) watchers.push_back({Viewer::seated(SeatId{seat})});
    for (Dice dice(seed); !match.is_over();) {
      monkey_around(match, dice);
      match.tick();
      for (Watcher& watcher : watchers) {
        if (!disturb(watcher, dice)) continue;
        watcher.receive(broadcast);
        ASSERT_TRUE(mirrors_the_server(watcher, broadcast))
            << "seed " << seed << ", watcher " << &watcher - watchers.data();
      }
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Presets, Mirrors,
                         ::testing::Values("royale", "fire", "ice", "air", "dungeon", "mansion", "siege", "story"),
                         [](const auto& test) { return test.param; });

void change_secrets(World& world) {
  for (const BodyId id : world.contestants) {
    Record& record = world.records[id];
    if (record.duels_won == 0) record.table = (record.table + 1) % 6;  // A victor's may have been told.
    if (world.bodies[id].is_duelling()) record.next_throw = record.next_throw == Hand::Rock ? Hand::Paper : Hand::Rock;
  }
}

// Two matches that are the same until `fork_at`, when one has its tables and a pending throw changed.
void expect_no_leak(std::uint64_t seed, Tick fork_at, int& ticks_compared) {
  const match::Setup setup{preset_with("classic", {"contestants=30"}), {0, seed}, seats_of("", 12)};
  std::array<match::Match, 2> matches{match::Match(setup), match::Match(setup)};
  std::array<match::Broadcast, 2> broadcasts{match::Broadcast(matches[0]), match::Broadcast(matches[1])};
  std::array<std::vector<Viewer>, 2> viewers;
  for (std::uint32_t seat = 0; seat < 12; ++seat) viewers[0].push_back(Viewer::seated(SeatId{seat}));
  viewers[0].push_back(Viewer::spectator());
  viewers[1] = viewers[0];
  std::array<Dice, 2> dice{Dice(seed), Dice(seed)};
  for (Tick tick = 0; !matches[0].is_over(); ++tick) {
    std::array<std::string, 2> sent;
    for (int side = 0; side < 2; ++side) {
      monkey_around(matches[side], dice[side]);
      matches[side].tick();
      if (side == 1 && tick == fork_at) change_secrets(const_cast<World&>(matches[side].world()));
      if (tick % 7 == 0) viewers[side][tick % 13].resync();
      for (Viewer& viewer : viewers[side]) broadcasts[side].write(viewer, sent[side]);
    }
    const std::vector<Event>& events = matches[0].world().events;
    if (tick > fork_at && std::ranges::count(events, EventKind::Round, &Event::kind) > 0) return;
    ASSERT_EQ(sent[0], sent[1]) << "seed " << seed << ", tick " << tick;
    if (tick < fork_at) continue;
    ASSERT_NE(matches[0].hash(), matches[1].hash());
    ++ticks_compared;
  }
}

TEST(Secrets, ChangeNoByteBeforeARoundResolves) {
  int ticks_compared = 0;
  for (int seed = 0; seed < 30; ++seed) expect_no_leak(seed, 40 + 7 * seed, ticks_compared);
  EXPECT_GT(ticks_compared, 300);
}

TEST(Secrets, ATableIsToldWhenItsSlimeFallsOrToThePlayerThatItBeat) {
  match::Match match({preset_with("classic", {"contestants=30"}), {0, 4}, seats_of("", 1)});
  match::Broadcast broadcast(match);
  Watcher player{Viewer::seated(SeatId{0})};
  int tables_told = 0;
  for (player.receive(broadcast); !match.is_over(); player.receive(broadcast)) {
    EXPECT_EQ(player.mirror.self().has_beaten_by(), !match.is_playing(SeatId{0}));
    for (const v1::Event& event : player.events) {
      EXPECT_EQ(event.has_table(),
                event.kind() == v1::Event::ELIMINATED && event.body() != player.mirror.self().body());
      tables_told += static_cast<int>(event.has_table());
    }
    match.tick();
  }
  ASSERT_FALSE(match.is_playing(SeatId{0}));
  const World& world = match.world();
  const AttackTable& table =
      world.rules->duels.tables[world.records[BodyId{player.mirror.self().eliminated_by()}].table];
  EXPECT_EQ(player.mirror.self().beaten_by().rock(), table[0]);
  EXPECT_GT(tables_told, 5);
}

TEST(Secrets, AnIdSaysNothingOfWhereItsBodyIs) {
  const match::Match match({preset_with("royale", {"contestants=2000"}), {}, {}});
  const std::vector<Body>& bodies = match.world().bodies.rows;
  int in_order = 0;
  for (int id = 1; id < 2000; id += 2) in_order += static_cast<int>(reads_before(bodies[id].at, bodies[id + 1].at));
  EXPECT_TRUE(has_rate(in_order, 1000, 0.5));
}

TEST(Secrets, AStorysTimeLimitChangesNoByte) {
  const auto opening = [](const std::string& seconds) {
    match::Match match({preset_with("story", {"story.level_seconds=" + seconds}), {}, seats_of("", 1)});
    match::Broadcast broadcast(match);
    Viewer viewer = Viewer::seated(SeatId{0});
    std::string bytes;
    for (; match.now() < 40; match.tick()) broadcast.write(viewer, bytes);
    return bytes;
  };
  EXPECT_EQ(opening("100"), opening("777"));
}

TEST(Snapshots, BeginWithTheWholeMap) {
  for (const std::string name : {"air", "mansion"}) {
    const match::Match match({preset_with(name), {}, {}});
    match::Broadcast broadcast(match);
    Watcher watcher{Viewer::spectator()};
    watcher.receive(broadcast);
    const Grid<Tile>& tiles = match.world().terrain.layout().tiles;
    for_each_tile(tiles.bounds(), [&](Point at) {
      const codec::Tile expected{static_cast<v1::Map::Ground>(tiles[at].ground), tiles[at].height,
                                 has(tiles[at].thin_walls, Way::North), has(tiles[at].thin_walls, Way::West)};
      ASSERT_EQ(watcher.mirror.tiles().at(at.x, at.y), expected);
    });
  }
}

TEST(Snapshots, HoldOnlyTheWindowAndFourDistantEliminationsASecond) {
  match::Match match({preset_with("royale", {"contestants=2000", "duels.round_ticks=4"}), {}, {}});
  match::Broadcast broadcast(match);
  Watcher watcher{Viewer::spectator()};
  std::vector<Tick> distant;
  for (; match.now() < 300; match.tick()) {
    watcher.receive(broadcast);
    const Rect window = window_around(match.world().bodies[BodyId{watcher.mirror.focus()}].at);
    for (const auto& [id, body] : watcher.mirror.bodies()) ASSERT_TRUE(window.contains(Point(body.x(), body.y())));
    for (const v1::Event& event : watcher.events) {
      ASSERT_TRUE(event.distant() ? event.x() + event.y() == 0 : window.contains(Point(event.x(), event.y())));
      if (event.distant()) distant.push_back(match.now());
    }
  }
  ASSERT_GT(distant.size(), 20);
  for (std::size_t i = 4; i < distant.size(); ++i) EXPECT_GE(distant[i] - distant[i - 4], kTicksPerSecond);
}

TEST(Snapshots, AreUrgentOnlyNearThePlayerAndComeEachQuietSecond) {
  match::Match match({preset_with("classic", {"map.ground=S........S..", "contestants=2"}), {}, seats_of("", 2)});
  match::Broadcast broadcast(match);
  Watcher mover{Viewer::seated(SeatId{0})};
  Watcher other{Viewer::seated(SeatId{1})};
  const auto tick = [&] {
    match.tick();
    return std::pair(mover.receive(broadcast), other.receive(broadcast));
  };
  tick();
  for (int quiet = 1; quiet < kTicksPerSecond; ++quiet)
    ASSERT_EQ(tick(), std::pair(Urgency::Nothing, Urgency::Nothing));
  EXPECT_EQ(tick(), std::pair(Urgency::CanWait, Urgency::CanWait));
  EXPECT_EQ(other.mirror.tick(), match.now());
  v1::Command step;
  step.set_step(v1::EAST);
  match.submit(SeatId{0}, step);
  EXPECT_EQ(tick(), std::pair(Urgency::Now, Urgency::CanWait));
  EXPECT_EQ(other.bytes.size(), 6);  // A length, two tags with their lengths, and the step.
}

}  // namespace
}  // namespace slime::testing
