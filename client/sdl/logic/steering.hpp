// Turns key presses into commands, and guesses where they will take the player's slime before the server has said so.
//
// It keeps the server's rhythm of turns. A press waits here for its turn, so the server's short queue never overflows,
// and a walk is stopped halfway through a step, where delay and jitter cannot add a step or take one away.
#pragma once

#include <deque>
#include <vector>

#include "client/sdl/logic/platform.hpp"
#include "client/sdl/logic/scene.hpp"

namespace slime::client {

class Steering {
 public:
  void press(v1::Direction direction);
  void release(v1::Direction direction);
  // While this is on, a press only turns the slime.
  void turn_on_the_spot(bool is_on) { only_turns_ = is_on; }
  void release_all();
  void build(std::uint32_t material);
  void strike();

  // Call after each snapshot.
  void confirm(const Scene& scene);
  // Sends what is due.
  void update(const Scene& scene, Line& line, double now);
  // For a new match or connection. Keys that are held stay so.
  void reset();

  // Where the slime will be once the server has carried out all that was sent.
  Point expected_tile(const Scene& scene) const;
  v1::Direction facing() const { return facing_; }

 private:
  struct Guess {
    v1::Direction direction;
    std::uint32_t settled_by;  // The command whose acknowledgement makes it needless.
    double made_at;
  };

  void queue(const v1::Command& command);
  void stop_walking(Line& line);
  void take_turn(const Scene& scene, Line& line, double now);
  void guess(const Scene& scene, v1::Direction direction, std::uint32_t settled_by);

  std::vector<v1::Direction> held_;  // The latest last.
  bool only_turns_ = false;
  v1::Direction facing_ = v1::SOUTH;
  std::deque<v1::Command> waiting_;
  v1::Direction walking_ = v1::NO_DIRECTION;
  double turn_began_at_ = kLongAgo;
  double turn_seconds_ = 0;
  std::deque<Guess> guesses_;
  Point confirmed_tile_;
};

}  // namespace slime::client
