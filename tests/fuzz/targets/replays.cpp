// Any file is read, played, watched in the client and verified, or else refused with a plain sentence.
#include "common/input_error.hpp"
#include "inputs.pb.h"
#include "proto/codec/replay_player.hpp"
#include "server/match/verify.hpp"
#include "tests/fuzz/targets/desk.hpp"
#include "tests/fuzz/targets/mutators.hpp"
#include "tests/fuzz/targets/play.hpp"

namespace slime::fuzz {
namespace {

using Label = v1::ReplayLabel;

std::string content_of(const LooseReplay::Frame& frame) {
  std::string messages;
  for (const v1::ServerMessage& message : frame.messages()) codec::append_frame(message, messages);
  if (frame.label().kind() != Label::TICKS) return frame.header().SerializeAsString() + messages + frame.text();
  v1::ReplayTicks ticks = frame.ticks();
  ticks.mutable_snapshots()->append(messages);
  for (const v1::ReplayCommand& command : frame.commands()) codec::append_frame(command, *ticks.mutable_commands());
  return ticks.SerializeAsString() + frame.text();
}

std::string pack(const LooseReplay& replay) {
  std::string bytes;
  for (const LooseReplay::Frame& frame : replay.frames()) {
    std::string packed;
    codec::append_packed({frame.label().kind(), content_of(frame), frame.label().first_tick(), frame.label().ticks()},
                         packed);
    bytes += packed.replace(frame.patch_at() % packed.size(), frame.patch().size(), frame.patch());
  }
  bytes.resize(bytes.size() - replay.cut_bytes() % (bytes.size() + 1));
  return bytes;
}

LooseReplay::Frame loosen(const codec::ReplayFrame& frame) {
  LooseReplay::Frame loose;
  loose.mutable_label()->set_kind(frame.kind);
  loose.mutable_label()->set_first_tick(frame.first_tick);
  loose.mutable_label()->set_ticks(frame.ticks);
  std::string messages;
  if (frame.kind == Label::HEADER) {
    loose.mutable_header()->ParseFromString(frame.content);
  } else if (frame.kind == Label::RULES) {
    loose.set_text(frame.content);
  } else if (frame.kind == Label::TICKS) {
    v1::ReplayTicks& ticks = *loose.mutable_ticks();
    ticks.ParseFromString(frame.content);
    messages.swap(*ticks.mutable_snapshots());
    for (const auto& command : read_frames<v1::ReplayCommand>(ticks.commands())) *loose.add_commands() = command;
    ticks.clear_commands();
  } else {
    messages = frame.content;
  }
  for (const auto& message : read_frames<v1::ServerMessage>(messages)) *loose.add_messages() = message;
  return loose;
}

void play_and_seek(const std::string& bytes, std::uint32_t tick) try {
  codec::ReplayPlayer player(open_replay_bytes(bytes));
  codec::Mirror mirror;
  while (const v1::ServerMessage* message = player.next(UINT32_MAX)) mirror.apply(*message);
  hold(player.is_at_end(), "a replay plays to its end");
  player.seek(tick);
  while (const v1::ServerMessage* message = player.next(tick)) mirror.apply(*message);
} catch (const codec::BadReplay&) {
} catch (const codec::BadSnapshot&) {
}

void watch(const std::string& bytes, std::uint32_t tick) {
  Desk desk;
  desk.app->drop_file(save_scratch("input.slime", bytes));
  if (desk.app->screen() != client::Screen::Replay) return;
  for (const char* key : {"O", "F", "L", "J"}) desk.tap(key);
  for (std::uint32_t second = 0; second <= tick % 8; ++second) desk.wait(1);
  if (tick % 2 == 0) desk.draw();  // It takes longer than all the rest.
}

bool verifies(const std::string& bytes) try {
  codec::ReplayFile file = open_replay_bytes(bytes);
  if (!is_small(*content::preset_from_toml(file.rules(), "its rules"))) return false;
  match::verify_replay(std::move(file));
  return true;
} catch (const codec::BadReplay&) {
  return false;
} catch (const InputError&) {
  return false;
}

bool run_replay(std::string_view input) {
  LooseReplay replay;
  if (!replay.ParseFromString(std::string(input))) return false;
  const std::string bytes = pack(replay);
  play_and_seek(bytes, replay.seek_to());
  watch(bytes, replay.seek_to());
  return verifies(bytes);
}

std::vector<std::string> replay_seeds() {
  std::vector<std::string> seeds;
  for (const Played& played : play_brief_matches()) {
    LooseReplay replay;
    for (const codec::ReplayFrame& frame : played.replay) *replay.add_frames() = loosen(frame);
    replay.set_seek_to(seeds.size());
    seeds.push_back(replay.SerializeAsString());
  }
  return seeds;
}

}  // namespace

Target replays_target() { return {"replays", run_replay, replay_seeds, mutate_message<LooseReplay>}; }

}  // namespace slime::fuzz
