// Turns a running match into the frames of a replay. It neither compresses nor writes them: codec::ReplayWriter does,
// on any thread.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "proto/codec/replay_frame.hpp"
#include "server/match/viewer.hpp"

namespace slime::match {

class Broadcast;
class Match;

// The last tick's part of ReplayTicks.checks: a digest of its commands, as they are recorded, and of the chance that
// has been drawn. With the snapshot, that shows the tick on which a replay goes wrong, at no cost for bodies that sat
// idle.
std::string tick_check(const Match& match, std::string_view commands);

class Recorder {
 public:
  // Before the first tick. The first frames are ready at once, and already make a replay that plays.
  Recorder(const Match& match, Broadcast& broadcast);

  // After every tick. The tick that ends the match also ends the replay.
  void record_tick();
  // For a match that is given up: closes the frame under way, so that the replay loses no tick.
  void flush();

  // The frames that have been closed since the last call. There is one about every 10 s.
  std::vector<codec::ReplayFrame> take_frames();

 private:
  void record_header();
  std::string_view write_snapshot();
  void record_commands();
  void record_results();
  void close_frame();

  const Match& match_;
  Broadcast& broadcast_;
  Viewer viewer_ = Viewer::whole_arena();
  std::vector<codec::ReplayFrame> closed_;
  v1::ReplayTicks open_;
  std::uint32_t first_open_tick_ = 0;
  v1::ReplayCommand command_;
  std::string written_;
};

}  // namespace slime::match
