#include "server/match/verify.hpp"

#include <fmt/format.h>

#include <utility>

#include "common/input_error.hpp"
#include "proto/codec/framing.hpp"
#include "proto/codec/replay_player.hpp"
#include "server/content/preset.hpp"
#include "server/match/announcements.hpp"
#include "server/match/broadcast.hpp"
#include "server/match/match.hpp"
#include "server/match/recorder.hpp"

namespace slime::match {
namespace {

Setup setup_of(codec::ReplayFile& file) {
  const v1::ReplayHeader& header = file.header();
  if (header.rules_version() != kRulesVersion) {
    throw codec::BadReplay(fmt::format(
        "The replay was made under rules version {}, and this release has version {}. It still plays, but only its own "
        "rules can verify it.",
        header.rules_version(), kRulesVersion));
  }
  try {
    auto preset = std::make_shared<content::Preset>(*content::preset_from_toml(file.rules(), "its rules"));
    preset->name = header.preset();
    check_seats(*preset, header.seats_size());
    Setup setup{.preset = std::move(preset), .seed = {header.seed_high(), header.seed_low()}};
    for (const std::string& name : header.seats()) setup.seats.push_back({.name = name});
    return setup;
  } catch (const InputError& error) {
    throw codec::BadReplay(fmt::format("The replay cannot be played again: {}", error.what()));
  }
}

// The recording's snapshots and the new match's each go to a mirror. Equal bytes need no more thought; where they are
// not equal, the views and events must be, since a release may encode one match in another way.
class Verifier {
 public:
  explicit Verifier(codec::ReplayFile file)
      : player_(std::move(file)), match_(setup_of(player_.file())), broadcast_(match_) {}

  std::uint32_t run() {
    codec::ReplayFile& file = player_.file();
    for (const codec::ReplayFile::Entry& frame : file.frames()) {
      if (frame.kind == v1::ReplayLabel::TICKS) check_frame(frame, file.unpack_ticks(frame));
    }
    if (!file.is_complete()) {
      throw codec::BadReplay(fmt::format("The replay is incomplete. It is identical up to its last tick, {}.", tick_));
    }
    v1::Results results;
    fill_results(match_, results);
    require(match_.is_over() && results.SerializeAsString() == recorded_results_, "the results differ");
    return tick_;
  }

 private:
  // What one side says in a tick.
  struct Side {
    codec::Mirror mirror;
    std::string messages;
    v1::Snapshot events;
    std::string level;

    void begin_tick() {
      messages.clear();
      events.Clear();
      level.clear();
    }

    void take(const v1::ServerMessage& message) {
      mirror.apply(message);
      message.AppendToString(message.has_match_start() ? &level : &messages);
      events.mutable_events()->MergeFrom((message.has_delta() ? message.delta() : message.keyframe()).events());
    }

    std::string meaning() const {
      v1::Snapshot view = mirror.keyframe();
      view.clear_tick();  // A quiet tick has no delta.
      view.MergeFrom(events);
      return view.SerializeAsString();
    }
  };

  void require(bool holds, std::string_view complaint) const {
    if (!holds) throw codec::BadReplay(fmt::format("The first bad tick is {}: {}.", tick_, complaint));
  }

  void check_frame(const codec::ReplayFile::Entry& frame, const v1::ReplayTicks& ticks) {
    commands_ = ticks.commands();
    viewer_.resync();
    for (std::uint32_t offset = 0; offset < frame.ticks; ++offset) {
      tick_ = frame.first_tick + offset;
      const std::string_view before = commands_;
      if (tick_ > 0) play_tick(offset);
      const std::string check = tick_check(match_, before.substr(0, before.size() - commands_.size()));
      require(ticks.checks().compare(offset * check.size(), check.size(), check) == 0, "the state differs");
      check_snapshots();
    }
    require(match_.hash() == ticks.hash(), "the state differs");
    require(commands_.empty(), "a command is out of order");
  }

  void play_tick(std::uint32_t offset) {
    require(!match_.is_over(), "the match is already over");
    codec::FrameReader reader(codec::kMaxClientFrameBytes);
    for (std::string_view rest = commands_; !rest.empty(); commands_ = rest) {
      require(reader.read(rest, command_) == codec::FrameStatus::Message, "a command cannot be read");
      if (command_.tick() != offset) break;
      require(match_.submit(sim::SeatId{command_.seat()}, command_.command()), "a command is malformed");
    }
    match_.tick();
  }

  void check_snapshots() {
    replayed_.begin_tick();
    written_.clear();
    broadcast_.write(viewer_, written_);
    codec::FrameReader reader(codec::kMaxServerFrameBytes);
    for (std::string_view rest = written_; reader.read(rest, message_) == codec::FrameStatus::Message;) {
      replayed_.take(message_);
    }
    take_recorded_snapshots();
    require(recorded_.level == replayed_.level, "the level differs");
    require(recorded_.messages == replayed_.messages || recorded_.meaning() == replayed_.meaning(),
            "the snapshot differs");
  }

  void take_recorded_snapshots() {
    recorded_.begin_tick();
    try {
      while (const v1::ServerMessage* message = player_.next(tick_)) {
        if (message->has_results()) recorded_results_ = message->results().SerializeAsString();
        if (!message->has_results()) recorded_.take(*message);
      }
    } catch (const codec::BadSnapshot&) {
      require(false, "the snapshot is impossible");
    }
  }

  codec::ReplayPlayer player_;
  Match match_;
  Broadcast broadcast_;
  Viewer viewer_ = Viewer::whole_arena();
  std::uint32_t tick_ = 0;

  std::string_view commands_;  // Those of the frame that no tick has taken yet.
  v1::ReplayCommand command_;

  Side recorded_;
  Side replayed_;
  std::string recorded_results_;
  std::string written_;
  v1::ServerMessage message_;
};

}  // namespace

std::uint32_t verify_replay(codec::ReplayFile file) { return Verifier(std::move(file)).run(); }

}  // namespace slime::match
