#include <gmock/gmock.h>

#include <algorithm>
#include <ranges>
#include <sstream>

#include "proto/codec/framing.hpp"
#include "proto/codec/replay_player.hpp"
#include "proto/codec/replay_writer.hpp"
#include "server/content/preset.hpp"
#include "server/match/broadcast.hpp"
#include "server/match/match.hpp"
#include "server/match/recorder.hpp"
#include "server/match/verify.hpp"
#include "tests/support/scratch_folder.hpp"

namespace slime::match {
namespace {

using codec::ReplayFrame;
using testing::HasSubstr;
using Frames = std::vector<ReplayFrame>;

constexpr std::uint32_t kEnd = UINT32_MAX;

// What was there to see, whatever happened to be sent.
std::string scene(v1::Snapshot view) {
  view.clear_tick();
  view.clear_events();
  return view.SerializeAsString();
}

struct Recording {
  Frames frames;
  std::vector<std::string> scenes;  // At each tick.
  std::vector<std::string> levels;
};

Recording record(const std::string& preset, const std::string& rule, sim::Tick given_up_at = sim::kNever) {
  const std::array overrides{Layer::from_assignment(rule)};
  Match match({content::load_preset(preset, overrides), seed_for(5, 0), {{"ann", "reader"}, {"bob", "random"}}});
  Broadcast broadcast(match);
  Recorder recorder(match, broadcast);
  Recording recording;
  Viewer witness = Viewer::whole_arena();
  for (v1::Snapshot view;; match.tick(), recorder.record_tick()) {
    broadcast.view(witness, view);
    recording.scenes.push_back(scene(view));
    recording.levels.push_back(broadcast.match_start().level().SerializeAsString());
    if (match.is_over() || match.now() == given_up_at) break;
  }
  recorder.flush();
  recording.frames = recorder.take_frames();
  return recording;
}

const Recording& small_match() {
  static const Recording recording = record("classic", "contestants=4");
  return recording;
}

std::string packed(std::span<const ReplayFrame> frames) {
  std::string bytes;
  for (const ReplayFrame& frame : frames) codec::append_packed(frame, bytes);
  return bytes;
}

codec::ReplayFile opened(const std::string& bytes) {
  return codec::ReplayFile(std::make_unique<std::istringstream>(bytes));
}

void play_to(std::uint32_t tick, codec::ReplayPlayer& player, codec::Mirror& mirror) {
  while (const v1::ServerMessage* message = player.next(tick)) mirror.apply(*message);
}

std::string verdict(const std::string& bytes) {
  try {
    return "identical to " + std::to_string(verify_replay(opened(bytes)));
  } catch (const codec::BadReplay& error) {
    return error.what();
  }
}

// The verdict once the frame that begins at tick 201 is changed, and packed again with a good checksum.
std::string verdict_after(const std::function<void(v1::ReplayTicks&)>& change) {
  Frames frames = small_match().frames;
  ReplayFrame& frame = *std::ranges::find(frames, 201, &ReplayFrame::first_tick);
  v1::ReplayTicks ticks;
  ticks.ParseFromString(frame.content);
  change(ticks);
  frame.content = ticks.SerializeAsString();
  return verdict(packed(frames));
}

template <class Message>
void change_each(std::string& framed, const std::function<void(Message&)>& change) {
  const std::string before = std::exchange(framed, "");
  std::string_view rest = before;
  for (Message message; codec::FrameReader(1 << 20).read(rest, message) == codec::FrameStatus::Message;) {
    change(message);
    codec::append_frame(message, framed);
  }
}

void expect_to_play_and_seek(const Recording& recording) {
  codec::ReplayPlayer player(opened(packed(recording.frames)));
  codec::Mirror mirror;
  const auto expect_tick = [&](std::uint32_t tick) {
    play_to(tick, player, mirror);
    ASSERT_EQ(scene(mirror.keyframe()), recording.scenes[tick]) << "tick " << tick;
    ASSERT_EQ(mirror.match().level().SerializeAsString(), recording.levels[tick]) << "tick " << tick;
  };
  ASSERT_EQ(player.file().last_tick() + 1, recording.scenes.size());
  for (std::uint32_t tick = 0; tick < recording.scenes.size(); ++tick) expect_tick(tick);
  EXPECT_TRUE(player.is_at_end());
  for (const ReplayFrame& frame : recording.frames | std::views::reverse) {
    if (frame.ticks == 0) continue;
    for (const std::uint32_t tick : {frame.first_tick + frame.ticks - 1, frame.first_tick}) {
      player.seek(tick);
      expect_tick(tick);
    }
  }
}

TEST(Replay, PlaysAndSeeksToWhatWasThere) { expect_to_play_and_seek(small_match()); }

TEST(Replay, SeeksIntoTheRightLevelOfAStory) {
  const Recording story = record("story", "story.level_seconds=12");
  ASSERT_GE(std::ranges::count(story.frames, v1::ReplayLabel::LEVEL, &ReplayFrame::kind), 2);
  expect_to_play_and_seek(story);
  EXPECT_THAT(verdict(packed(story.frames)), testing::StartsWith("identical"));
}

TEST(Verify, PassesEveryPresetWithAPlayerWhoLeaves) {
  for (const std::string& name : content::built_in_presets()) {
    const std::array overrides{Layer::from_assignment(name == "story" ? "story.level_seconds=12" : "contestants=8")};
    Match match({content::load_preset(name, overrides), seed_for(6, 0), {{"ann", "hunter"}, {"bob"}}});
    Broadcast broadcast(match);
    Recorder recorder(match, broadcast);
    v1::Command leave;
    leave.set_leave(true);
    for (; !match.is_over(); recorder.record_tick()) {
      if (match.now() == 100) match.submit(sim::SeatId{1}, leave);
      match.tick();
    }
    EXPECT_EQ(verdict(packed(recorder.take_frames())), "identical to " + std::to_string(match.now())) << name;
  }
}

TEST(Replay, EndsWithTheResultsEvenAfterASeekPastThem) {
  codec::ReplayPlayer player(opened(packed(small_match().frames)));
  player.seek(kEnd);
  v1::ServerMessage last;
  while (const v1::ServerMessage* message = player.next(kEnd)) last = *message;
  EXPECT_EQ(last.results().ticks(), player.file().last_tick());
  EXPECT_TRUE(player.file().is_complete());
}

TEST(Replay, CutAtAnyBytePlaysToItsLastWholeFrame) {
  const Recording recording = record("classic", "contestants=2", 230);
  const std::string bytes = packed(recording.frames);
  std::size_t size = 0;
  std::optional<std::uint32_t> last_tick;
  for (std::size_t whole = 0; whole < recording.frames.size(); ++whole) {
    for (const std::size_t end = packed(std::span(recording.frames).first(whole + 1)).size(); size < end; ++size) {
      if (!last_tick) {
        ASSERT_THAT(verdict(bytes.substr(0, size)), HasSubstr("incomplete"));
        continue;
      }
      codec::ReplayPlayer player(opened(bytes.substr(0, size)));
      codec::Mirror mirror;
      play_to(kEnd, player, mirror);
      ASSERT_FALSE(player.file().is_complete());
      ASSERT_EQ(player.file().last_tick(), *last_tick);
      ASSERT_EQ(scene(mirror.keyframe()), recording.scenes[*last_tick]);
    }
    const ReplayFrame& frame = recording.frames[whole];
    if (frame.ticks > 0) last_tick = frame.first_tick + frame.ticks - 1;
  }
  EXPECT_EQ(verdict(bytes), "The replay is incomplete. It is identical up to its last tick, 230.");
}

TEST(Replay, ASeekUnpacksOnlyWhatItNeeds) {
  const Frames& frames = small_match().frames;
  std::string bytes = packed(frames);
  bytes[packed(std::span(frames).first(5)).size() - 10] ^= 1;
  codec::ReplayPlayer player(opened(bytes));
  codec::Mirror mirror;
  EXPECT_THROW(play_to(100, player, mirror), codec::BadReplay);
  player.seek(300);
  play_to(300, player, mirror);
  EXPECT_EQ(scene(mirror.keyframe()), small_match().scenes[300]);
  EXPECT_EQ(verdict(bytes), "The replay is damaged from tick 1 on.");
}

TEST(Replay, RefusesAFrameThatUnpacksPastTheLimit) {
  const std::size_t most = codec::max_content_bytes(v1::ReplayLabel::HEADER);
  std::string bytes;
  EXPECT_THROW(codec::append_packed({v1::ReplayLabel::HEADER, std::string(most + 1, 'x')}, bytes), std::length_error);
  codec::append_packed({v1::ReplayLabel::RULES, std::string(most + 1, 'x')}, bytes);
  const std::string content = bytes.substr(bytes[0] + 1);
  EXPECT_TRUE(codec::unpack_content(content, v1::ReplayLabel::RULES));
  EXPECT_FALSE(codec::unpack_content(content, v1::ReplayLabel::HEADER));
}

TEST(Verify, PassesOnlyTheWholeFile) {
  const std::string bytes = packed(small_match().frames);
  EXPECT_EQ(verdict(bytes), "identical to " + std::to_string(small_match().scenes.size() - 1));
  EXPECT_THAT(verdict(bytes.substr(0, bytes.size() - 1)), HasSubstr("incomplete"));
  EXPECT_THAT(verdict(bytes + "x"), HasSubstr("incomplete"));
  EXPECT_EQ(verdict("# A preset"), "This is not a replay.");
}

TEST(Verify, NamesTheTickOfAChangedState) {
  EXPECT_EQ(verdict_after([](v1::ReplayTicks& ticks) { (*ticks.mutable_checks())[2 * 17] ^= 1; }),
            "The first bad tick is 218: the state differs.");
}

TEST(Verify, NamesTheTickOfAChangedCommand) {
  std::optional<std::uint32_t> tick;
  const std::string complaint = verdict_after([&](v1::ReplayTicks& ticks) {
    change_each<v1::ReplayCommand>(*ticks.mutable_commands(), [&](v1::ReplayCommand& command) {
      if (tick || command.tick() < 20) return;
      tick = 201 + command.tick();
      command.mutable_command()->set_leave(true);
    });
  });
  EXPECT_EQ(complaint, "The first bad tick is " + std::to_string(tick.value()) + ": the state differs.");
}

TEST(Verify, NamesTheTickOfAChangedSnapshotButAllowsAnotherEncoding) {
  const auto verdict_for_keyframe = [](const std::function<void(v1::Snapshot&)>& change) {
    return verdict_after([&](v1::ReplayTicks& ticks) {
      change_each<v1::ServerMessage>(*ticks.mutable_snapshots(), [&](v1::ServerMessage& message) {
        if (message.has_keyframe()) change(*message.mutable_keyframe());
      });
    });
  };
  EXPECT_EQ(verdict_for_keyframe([](v1::Snapshot& view) { view.mutable_bodies(0)->set_max_health(99); }),
            "The first bad tick is 201: the snapshot differs.");
  EXPECT_THAT(verdict_for_keyframe([](v1::Snapshot& view) { view.mutable_bodies()->SwapElements(0, 1); }),
              HasSubstr("identical"));
}

TEST(Verify, RefusesOtherVersionsPlainly) {
  Frames frames = small_match().frames;
  v1::ReplayHeader header;
  header.ParseFromString(frames[0].content);
  header.set_rules_version(kRulesVersion + 1);
  frames[0].content = header.SerializeAsString();
  EXPECT_THAT(verdict(packed(frames)), HasSubstr("made under rules version " + std::to_string(kRulesVersion + 1)));
  EXPECT_TRUE(opened(packed(frames)).is_complete());
  header.set_format_version(codec::kReplayFormatVersion + 1);
  frames[0].content = header.SerializeAsString();
  EXPECT_THAT(verdict(packed(frames)), HasSubstr("only a newer release"));
}

TEST(ReplayWriter, NeverOverwrites) {
  const ScratchFolder folder;
  codec::ReplayWriter first(folder.path(), "game");
  first.write(small_match().frames);
  const codec::ReplayWriter second(folder.path(), "game");
  EXPECT_EQ(second.path().filename(), "game-2.slime");
  EXPECT_EQ(std::filesystem::file_size(first.path()), first.bytes_written());
  EXPECT_TRUE(codec::ReplayFile(first.path()).is_complete());
  EXPECT_THROW(codec::ReplayWriter(first.path(), "inside-a-file"), std::system_error);
}

}  // namespace
}  // namespace slime::match
