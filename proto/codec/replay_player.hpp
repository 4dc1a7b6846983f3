// Plays a replay as the messages that a spectator of the whole arena would have been sent. It needs no rules.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "proto/codec/mirror.hpp"
#include "proto/codec/replay_file.hpp"

namespace slime::codec {

// To show tick T:  while (const auto* message = player.next(T)) mirror.apply(*message);
// It holds one frame at a time. A damaged one throws BadReplay when it is reached; seeking elsewhere still works.
class ReplayPlayer {
 public:
  explicit ReplayPlayer(ReplayFile file) : file_(std::move(file)) {}

  // The next message, unless it comes after `tick` or there are no more. It is valid until the next call.
  // The order is a MatchStart, keyframes and deltas, the same again for each level of a story, then the Results.
  const v1::ServerMessage* next(std::uint32_t tick);

  // Makes next() go on from the last keyframe at or before `tick`, with that level's MatchStart first.
  void seek(std::uint32_t tick);

  // The whole replay has been given.
  bool is_at_end() const { return !has_message_ && unread_ == 0 && next_frame_ == file_.frames().size(); }

  ReplayFile& file() { return file_; }
  const ReplayFile& file() const { return file_; }

 private:
  void load(const ReplayFile::Entry& frame);
  void read_message();

  ReplayFile file_;
  std::size_t next_frame_ = 0;
  std::optional<std::size_t> frame_after_level_;  // Where a seek goes on once its MatchStart is loaded.
  ReplayFile::Entry frame_;
  std::string messages_;
  std::size_t unread_ = 0;  // Bytes at the end of messages_.
  v1::ServerMessage message_;
  bool has_message_ = false;
  std::uint64_t message_tick_ = 0;
};

}  // namespace slime::codec
