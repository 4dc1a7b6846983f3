// Small drawn arenas, so that a test reads like the rule that it shows.
//
//   . floor   # wall   * ice   ^ magma   ~ ocean   % cloud   C crate   X shrine   1-9 floor of that height
//   P Q R     players                    a b c d   wild slimes
//   r rat     t bat      f frog   h ghoul     w warden   g gremlin
//   e beetle  s spider   n ant    p penguin   o goat
//
// A body stands at the height of the tile to its west. A creature's letter may be used more than once.
// Unless a test sets otherwise there is no storm or showdown, and grace lasts one tick.
#pragma once

#include <functional>
#include <map>
#include <ostream>
#include <string>
#include <vector>

#include "server/ai/brains.hpp"
#include "server/sim/world.hpp"
#include "tests/support/presets.hpp"

namespace slime::sim {
void PrintTo(Point point, std::ostream* out);
}

namespace slime::testing {

// What an arena is made from. Many seeds can share one.
struct Scene {
  // `walls` is a map's drawing of thin walls.
  explicit Scene(const std::string& drawing, const Settings& settings = {}, const std::string& walls = "");

  std::shared_ptr<const sim::Rules> rules;
  std::shared_ptr<sim::Layout> layout;
  std::vector<std::pair<char, sim::Point>> cast;
};

class Arena {
 public:
  explicit Arena(const Scene& scene, std::uint64_t seed = 1);
  explicit Arena(const std::string& drawing, const Settings& settings = {}) : Arena(Scene(drawing, settings)) {}

  void tick(int count = 1);
  // False if it has not come true after `limit` ticks.
  bool tick_until(const std::function<bool()>& is_done, int limit = 2000);

  // These take effect in the next tick.
  void command(char player, sim::Command command);
  void step(char player, sim::Way way) { command(player, {.kind = sim::Command::Kind::Step, .way = way}); }
  void walk(char player, sim::Way way) { command(player, {.kind = sim::Command::Kind::Walk, .way = way}); }
  void strike(char player, sim::Way way) { command(player, {.kind = sim::Command::Kind::Strike, .way = way}); }
  void build(char player, sim::Way way, std::uint8_t material = 0) {
    command(player, {.kind = sim::Command::Kind::Build, .way = way, .material = material});
  }
  void throw_hand(char player, sim::Hand hand) { command(player, {.kind = sim::Command::Kind::Throw, .hand = hand}); }

  // It takes no turn until something moves it.
  void freeze(char letter) { body(letter).turn_at = sim::kNever; }
  // Ticks until the body has had its next turn.
  void await_turn(char letter);

  // The first with that letter, in reading order.
  sim::BodyId id(char letter) const { return all(letter).front(); }
  const std::vector<sim::BodyId>& all(char letter) const { return ids_.at(letter); }
  sim::Body& body(char letter) { return world.bodies[id(letter)]; }
  sim::Record& record(char letter) { return world.records[id(letter)]; }
  sim::Point at(char letter) { return body(letter).at; }
  int health(char letter) { return body(letter).health; }
  sim::Mood mood(char letter) { return body(letter).mood; }
  bool are_duelling(char a, char b) { return body(a).foe == id(b) && body(b).foe == id(a); }
  const ai::Brains& brains() const { return *brains_; }

  // Every event of that kind so far.
  std::vector<sim::Event> events(sim::EventKind kind) const;

  sim::World world;

 private:
  std::map<char, std::vector<sim::BodyId>> ids_;
  std::optional<ai::Brains> brains_;
  std::vector<sim::SeatCommand> commands_;
  std::vector<sim::Event> history_;
};

// A bare field with the given letters at the given tiles.
std::string open_field(int width, int height, const std::vector<std::pair<char, sim::Point>>& cast);

}  // namespace slime::testing
