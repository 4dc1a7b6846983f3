#include "server/match/recorder.hpp"

#include <google/protobuf/io/coded_stream.h>
#include <google/protobuf/wire_format_lite.h>

#include <utility>

#include "proto/codec/framing.hpp"
#include "server/content/preset.hpp"
#include "server/match/announcements.hpp"
#include "server/match/broadcast.hpp"
#include "server/match/match.hpp"
#include "server/sim/world.hpp"
#include "slime/v1/session.pb.h"

namespace slime::match {
namespace {

// A frame is what a crash loses, and what a seek plays through.
constexpr std::size_t kTicksInReplayFrame = 10 * sim::kTicksPerSecond;
constexpr std::size_t kBytesInReplayFrame = 8 << 20;

// The length of the framed MatchStart that the bytes begin with, or 0 if they begin with something else.
std::size_t leading_match_start(std::string_view bytes) {
  using google::protobuf::internal::WireFormatLite;
  google::protobuf::io::CodedInputStream stream(reinterpret_cast<const std::uint8_t*>(bytes.data()),
                                                static_cast<int>(bytes.size()));
  std::uint32_t length = 0;
  if (!stream.ReadVarint32(&length)) return 0;
  const std::size_t end = stream.CurrentPosition() + length;
  return WireFormatLite::GetTagFieldNumber(stream.ReadTag()) == v1::ServerMessage::kMatchStartFieldNumber ? end : 0;
}

}  // namespace

std::string tick_check(const Match& match, std::string_view commands) {
  std::uint64_t digest = sim::scramble(match.world().dice.state() + sim::scramble(match.world().secrets.state()));
  for (const unsigned char byte : commands) digest = sim::scramble(digest + byte);
  digest = sim::scramble(digest + match.actions());
  return {static_cast<char>(digest), static_cast<char>(digest >> 8)};
}

Recorder::Recorder(const Match& match, Broadcast& broadcast) : match_(match), broadcast_(broadcast) {
  record_header();
  record_tick();
  flush();
}

void Recorder::record_header() {
  const Setup& setup = match_.setup();
  v1::ReplayHeader header;
  header.set_format_version(codec::kReplayFormatVersion);
  header.set_rules_version(kRulesVersion);
  header.set_preset(setup.preset->name);
  header.set_seed_high(setup.seed.high);
  header.set_seed_low(setup.seed.low);
  for (const Seat& seat : setup.seats) header.add_seats(seat.name);
  closed_.push_back({v1::ReplayLabel::HEADER, header.SerializeAsString()});
  closed_.push_back({v1::ReplayLabel::RULES, content::preset_to_toml(*setup.preset)});
}

void Recorder::record_tick() {
  const std::string_view snapshot = write_snapshot();
  open_.mutable_snapshots()->append(snapshot);
  const std::size_t earlier_commands = open_.commands().size();
  record_commands();
  open_.mutable_checks()->append(tick_check(match_, std::string_view(open_.commands()).substr(earlier_commands)));

  const bool is_full = open_.checks().size() == kTicksInReplayFrame * codec::kReplayCheckBytes ||
                       open_.snapshots().size() + open_.commands().size() > kBytesInReplayFrame;
  // Once a level is over, any tick may be its last, and the next would be too late to take its hash.
  if (is_full || match_.world().phase == sim::Phase::Over) open_.set_hash(match_.hash());
  if (is_full || match_.is_over()) close_frame();
  if (match_.is_over()) record_results();
}

// A new level closes the frame under way, and has one of its own before its keyframe's.
std::string_view Recorder::write_snapshot() {
  if (open_.checks().empty()) viewer_.resync();
  written_.clear();
  broadcast_.write(viewer_, written_);
  const std::size_t level_bytes = leading_match_start(written_);
  if (level_bytes > 0) {
    close_frame();
    closed_.push_back({v1::ReplayLabel::LEVEL, written_.substr(0, level_bytes)});
  }
  return std::string_view(written_).substr(level_bytes);
}

void Recorder::record_commands() {
  match_.for_each_command([this](sim::SeatId seat, const v1::Command& command) {
    command_.set_tick(match_.now() - first_open_tick_);
    command_.set_seat(sim::number(seat));
    *command_.mutable_command() = command;
    codec::append_frame(command_, *open_.mutable_commands());
  });
}

void Recorder::record_results() {
  v1::ServerMessage message;
  fill_results(match_, *message.mutable_results());
  closed_.push_back({v1::ReplayLabel::RESULTS});
  codec::append_frame(message, closed_.back().content);
}

void Recorder::flush() {
  open_.set_hash(match_.hash());
  close_frame();
}

void Recorder::close_frame() {
  const auto ticks = static_cast<std::uint32_t>(open_.checks().size() / codec::kReplayCheckBytes);
  if (ticks == 0) return;
  closed_.push_back({v1::ReplayLabel::TICKS, open_.SerializeAsString(), first_open_tick_, ticks});
  first_open_tick_ += ticks;
  open_.Clear();
}

std::vector<codec::ReplayFrame> Recorder::take_frames() { return std::exchange(closed_, {}); }

}  // namespace slime::match
