#include "proto/codec/replay_player.hpp"

#include <algorithm>
#include <utility>

#include "proto/codec/framing.hpp"

namespace slime::codec {

const v1::ServerMessage* ReplayPlayer::next(std::uint32_t tick) {
  while (!has_message_ && unread_ == 0) {
    if (is_at_end() || file_.frames()[next_frame_].first_tick > tick) return nullptr;
    load(file_.frames()[next_frame_]);
    next_frame_ = std::exchange(frame_after_level_, std::nullopt).value_or(next_frame_ + 1);
  }
  if (!has_message_) read_message();
  if (message_tick_ > tick) return nullptr;
  has_message_ = false;
  return &message_;
}

void ReplayPlayer::seek(std::uint32_t tick) {
  const std::vector<ReplayFile::Entry>& frames = file_.frames();
  const auto last_before = [&](std::size_t end, v1::ReplayLabel::Kind kind) {
    while (frames[end - 1].kind != kind) --end;
    return end - 1;
  };
  const auto later = std::ranges::upper_bound(frames, tick, {}, &ReplayFile::Entry::first_tick);
  frame_after_level_ = last_before(later - frames.begin(), v1::ReplayLabel::TICKS);
  next_frame_ = last_before(*frame_after_level_, v1::ReplayLabel::LEVEL);
  unread_ = 0;
  has_message_ = false;
}

void ReplayPlayer::load(const ReplayFile::Entry& frame) {
  const bool has_ticks = frame.kind == v1::ReplayLabel::TICKS;
  messages_ = has_ticks ? std::move(*file_.unpack_ticks(frame).mutable_snapshots()) : file_.unpack(frame);
  unread_ = messages_.size();
  frame_ = frame;
  message_tick_ = frame.first_tick;
}

void ReplayPlayer::read_message() {
  std::string_view rest = std::string_view(messages_).substr(messages_.size() - unread_);
  const bool is_whole = FrameReader(kMaxServerFrameBytes).read(rest, message_) == FrameStatus::Message;
  if (message_.has_keyframe()) message_tick_ = message_.keyframe().tick();
  if (message_.has_delta()) message_tick_ += std::uint64_t{1} + message_.delta().skipped_ticks();
  if (!is_whole || message_tick_ - frame_.first_tick >= std::max(frame_.ticks, 1U)) report_damage(frame_);
  unread_ = rest.size();
  has_message_ = true;
}

}  // namespace slime::codec
