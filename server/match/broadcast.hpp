// Turns a match into framed ServerMessages for its viewers. Each change is encoded once a tick, when first wanted, and
// a viewer's delta is a copy of the pieces in its window. A match that nobody watches costs nothing here.
#pragma once

#include <memory>
#include <string>

#include "server/match/viewer.hpp"

namespace slime::v1 {
class MatchStart;

class Snapshot;
}  // namespace slime::v1

namespace slime::match {

class Match;

enum class Urgency : std::uint8_t {
  Nothing,  // No bytes were added.
  CanWait,  // Only distant changes: they may wait a tick or two, to share a write.
  Now,      // It concerns the viewer or its surroundings.
};

class Broadcast {
 public:
  explicit Broadcast(const Match& match);
  ~Broadcast();

  // Appends what the viewer should get for the current tick: a MatchStart if it lacks this level's, then a keyframe if
  // it was not offered the tick before, or else a delta if something changed or a second was quiet.
  // So to let a slow client skip deltas, do not call this for it.
  Urgency write(Viewer& viewer, std::string& out);

  // The viewer's whole view as a keyframe, with this tick's events: what its mirror holds after write().
  void view(Viewer& viewer, v1::Snapshot& keyframe);

  // Appends only this tick's events for the viewer. It is cheap, for one that takes a view now and then.
  void events(Viewer& viewer, v1::Snapshot& snapshot);

  // Of the current level.
  const v1::MatchStart& match_start();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace slime::match
