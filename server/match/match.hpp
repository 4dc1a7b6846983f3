// One match: the world, the brains of its wild slimes and creatures, and its seats. It has no clock and does no I/O.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "server/sim/ids.hpp"
#include "server/sim/outcome.hpp"

namespace slime::content {
struct Preset;
}
namespace slime::sim {
struct World;
}
namespace slime::ai {
class Brains;
}
namespace slime::v1 {
class Command;
class Event;
}  // namespace slime::v1

namespace slime::match {

// Rises whenever the same preset, seed and commands would give another match.
constexpr std::uint32_t kRulesVersion = 1;

struct Seat {
  std::string name;
  std::string built_in_bot;  // Empty for a seat that is played through submit().
};

struct Setup {
  std::shared_ptr<const content::Preset> preset;
  sim::Seed seed;
  std::vector<Seat> seats;  // At most the preset's max_players.
};

struct StoryProgress {
  int level = 0;
  int levels = 0;
  int attempt = 0;
};

// The seed of the match with that index in a run.
sim::Seed seed_for(std::uint64_t run_seed, std::uint64_t match_index);

// Throws InputError if the preset cannot be played by so many players.
void check_seats(const content::Preset& preset, std::size_t players);

class Match {
 public:
  explicit Match(Setup setup);
  ~Match();

  // Takes effect in the next tick. False if the command is malformed; one that the rules ignore is not.
  bool submit(sim::SeatId seat, const v1::Command& command);
  void tick();
  // Ticks until the match is over, for one that nobody watches.
  void play_out();

  sim::Tick now() const;  // 0 before the first tick. It runs on through the levels of a story.
  bool is_over() const;
  bool is_playing(sim::SeatId seat) const;  // Not eliminated for good.
  // Whether a command would count in the next tick: a turn is free, or a round still lacks this seat's throw.
  bool can_act(sim::SeatId seat) const;
  // Attempted steps and resolved duel rounds so far.
  std::uint64_t actions() const;
  // Of the whole state of the world, secrets included. It takes time in step with the number of bodies.
  std::uint64_t hash() const;
  // While the match runs, those still in it have place 0 and come first.
  sim::Outcome outcome() const;

  // The commands that the last tick took, the built-in bots' too. Submitting them to a match with the same preset, seed
  // and number of seats, but no built-in bots, gives the same hash.
  void for_each_command(const std::function<void(sim::SeatId, const v1::Command&)>& visit) const;
  // Everything that happened in the last tick, secrets included. Before the first tick, that is the spawns.
  void for_each_event(const std::function<void(const v1::Event&)>& visit) const;

  // In a story: the level, and the attempt at it, both from 1. Otherwise 0.
  StoryProgress story() const;

  const Setup& setup() const;
  const sim::World& world() const;
  const ai::Brains& brains() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace slime::match
