// The player's own slime, against the real rules over a slow and uneven line.
#include <random>

#include "proto/codec/framing.hpp"
#include "server/content/preset.hpp"
#include "server/match/broadcast.hpp"
#include "server/match/match.hpp"
#include "tests/client/rig.hpp"

namespace slime::client {
namespace {

// An open field with one wild slime, which keeps to itself.
match::Setup open_field(int seed) {
  const std::array layers{Layer::from_text(
      "contestants = 2\nnotice_range = 0\ntoward_range = 0\nduels.enabled = false\nwild.step_ticks = 31\n"
      "map = {width = 200, height = 200, obstacle_percent = 0}",
      "field")};
  return {content::load_preset("classic", layers), match::seed_for(seed, 0), {{"Ada"}}};
}

// 90 ms there and back, give or take 20.
class LaggedGame {
 public:
  explicit LaggedGame(int seed) : random(seed), match_(open_field(seed)), broadcast_(match_) {
    rig.enter_lobby();
    run(0.3);
    start = confirmed();
  }

  // In frames of 10 ms.
  void run(double seconds) {
    for (int i = rounded(seconds * 100); i > 0; --i) {
      for (const v1::ClientMessage& message : std::exchange(rig.sent, {}))
        up_.emplace_back(arrival(), message.command());
      if (++frames_ % 5 == 0) tick();
      for (; !down_.empty() && down_.front().first <= rig.now; down_.pop_front())
        rig.inbox.push_back(down_.front().second);
      rig.pass(0.01);
      if (rig.scene().own_body() != nullptr && (shown_path.empty() || shown_path.back() != shown()))
        shown_path.push_back(shown());
    }
  }

  Point confirmed() const { return tile_of(*rig.scene().own_body()); }
  Point shown() const { return rig.scene().actor(rig.scene().focus()).tile(); }
  // The two directions that lead away from the nearest edges.
  std::array<std::string, 2> roomy_keys() const { return {start.x < 100 ? "D" : "A", start.y < 100 ? "S" : "W"}; }
  int draw(int count) { return static_cast<int>(random() % count); }

  Rig rig;
  std::mt19937 random;
  Point start;
  std::vector<Point> shown_path;

 private:
  double arrival() { return rig.now + 0.035 + draw(21) / 1000.; }

  void tick() {
    for (; !up_.empty() && up_.front().first <= rig.now; up_.pop_front())
      match_.submit(sim::SeatId{0}, up_.front().second);
    match_.tick();
    std::string bytes;
    broadcast_.write(viewer_, bytes);
    codec::FrameReader reader(codec::kMaxServerFrameBytes);
    v1::ServerMessage message;
    for (std::string_view rest = bytes; reader.read(rest, message) == codec::FrameStatus::Message;)
      down_.emplace_back(arrival(), message);
  }

  match::Match match_;
  match::Broadcast broadcast_;
  match::Viewer viewer_ = match::Viewer::seated(sim::SeatId{0});
  int frames_ = 0;
  std::deque<std::pair<double, v1::Command>> up_;
  std::deque<std::pair<double, v1::ServerMessage>> down_;
};

TEST(Steering, AStepIsShownInTheFrameOfItsKeyPress) {
  Rig rig;
  rig.enter_match();
  rig.tap("D");
  EXPECT_GT(rig.scene().actor(1).spot(rig.now + 0.016).x, 10);
  EXPECT_EQ(rig.scene().own_body()->x(), 10);
}

TEST(Steering, AStepThatTheServerRefusesIsTakenBack) {
  Rig rig;
  rig.enter_match();
  rig.tap("D");
  rig.receive("delta { ack: 1 }");
  EXPECT_EQ(rig.scene().actor(1).tile(), (Point{10, 10}));
}

TEST(Steering, NoStepIntoAWallIsShown) {
  Rig rig;
  rig.enter_match();
  rig.tap("A");
  EXPECT_EQ(rig.scene().actor(1).tile(), (Point{10, 10}));
  EXPECT_THAT(rig.take_sent(), testing::ElementsAre("step: WEST"));
}

TEST(Steering, NoTapIsLostOrDoubled) {
  for (int seed = 0; seed < 10; ++seed) {
    LaggedGame game(seed);
    constexpr int kTaps = 24;
    for (int tap = 1; tap <= kTaps; ++tap) {
      const std::string key = game.roomy_keys()[game.draw(2)];
      game.rig.app->press_key(key);
      game.run(game.draw(19) / 100.);
      game.rig.app->release_key(key);
      game.run(game.draw(10) / 100. + (tap % 8 == 0 ? 1.6 : 0));  // In bursts, faster than a slime can step.
    }
    EXPECT_EQ(steps_between(game.start, game.confirmed()), kTaps) << "seed " << seed;
    EXPECT_EQ(game.shown_path.size(), kTaps + 1) << "seed " << seed;
  }
}

TEST(Steering, AWalkIsNeverShownGoingBackOrEndingElsewhere) {
  for (int seed = 0; seed < 10; ++seed) {
    LaggedGame game(seed);
    for (int walk = 0; walk < 12; ++walk) {
      const std::string key = game.roomy_keys()[game.draw(2)];
      game.rig.app->press_key(key);
      game.run(0.2 + game.draw(80) / 100.);
      game.rig.app->release_key(key);
      game.run(game.draw(3) * 0.13);
    }
    game.run(1);
    EXPECT_EQ(game.shown(), game.confirmed());
    EXPECT_EQ(game.shown_path.size(), steps_between(game.start, game.confirmed()) + 1) << "seed " << seed;
  }
}

}  // namespace
}  // namespace slime::client
