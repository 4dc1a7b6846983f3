#include "client/sdl/draw/painter.hpp"
#include "common/input_error.hpp"
#include "proto/codec/replay_writer.hpp"
#include "server/content/preset.hpp"
#include "server/match/broadcast.hpp"
#include "server/match/match.hpp"
#include "server/match/recorder.hpp"
#include "tests/client/rig.hpp"

namespace slime::client {
namespace {

// Opens the first 30 seconds of a match.
std::filesystem::path watch_recording(Rig& rig, const std::string& preset = "classic") {
  match::Match match({content::load_preset(preset), match::seed_for(1, 0), {{"Ada", "evader"}}});
  match::Broadcast broadcast(match);
  match::Recorder recorder(match, broadcast);
  while (match.now() < 600 && !match.is_over()) {
    match.tick();
    recorder.record_tick();
  }
  recorder.flush();
  codec::ReplayWriter writer(rig.folder / "replays", preset);
  writer.write(recorder.take_frames());
  rig.replays = {writer.path()};
  rig.click("Replays");
  rig.tap("Return");
  rig.pass(0);
  return writer.path();
}

TEST(Replay, ASeekShowsWhatPlayingWould) {
  Rig rig;
  watch_recording(rig);
  const Playback& playback = *rig.app->playback();
  rig.play_for(13);
  rig.tap("Space");
  const auto view = [&] { return playback.scene().mirror().keyframe().DebugString(); };
  const std::string played = view();
  rig.tap("L");
  EXPECT_NEAR(playback.seconds(), 23, 0.1);
  EXPECT_NE(view(), played);
  rig.tap("J");
  EXPECT_EQ(view(), played);
}

TEST(Replay, ItsClockStopsAtTheLastTick) {
  Rig rig;
  watch_recording(rig);
  rig.play_for(35);
  EXPECT_EQ(rig.app->playback()->tick(), 600);
  EXPECT_EQ(rig.app->page().widgets.back().label, "0:30");
}

TEST(Replay, PausesStepsAndChangesSpeed) {
  Rig rig;
  watch_recording(rig);
  const Playback& playback = *rig.app->playback();
  for (const char* key : {".", ".", ".", ","}) rig.tap(key);
  rig.play_for(1);
  EXPECT_EQ(playback.tick(), 2);
  EXPECT_EQ(rig.app->pace(), Pace::Still);
  for (const char* key : {"]", "]", "Space"}) rig.tap(key);
  rig.play_for(1);
  EXPECT_NEAR(playback.seconds(), 4.1, 0.1);
  rig.click(kLeastCanvas - Point{320, 28});
  EXPECT_NEAR(playback.seconds(), 15, 0.1);
}

TEST(Replay, TheCameraFollowsThePlayerThenAnyoneOrNobody) {
  Rig rig;
  watch_recording(rig);
  const Playback& playback = *rig.app->playback();
  EXPECT_EQ(playback.scene().name_of(playback.scene().focus()), "Ada");
  std::set<std::uint32_t> followed;
  for (int i = 0; i < 16; ++i) {
    rig.tap("F");
    followed.insert(playback.scene().focus());
  }
  EXPECT_EQ(followed.size(), 16);
  const Spot before = playback.camera();
  rig.app->press_key("D");
  rig.play_for(0.1);
  EXPECT_EQ(playback.scene().focus(), 0);
  EXPECT_GT(playback.camera().x, before.x);
}

TEST(Replay, AFileThatIsNoReplayIsNamed) {
  Rig rig;
  std::ofstream(rig.folder / "notes.slime") << "Not a replay at all.";
  EXPECT_THROW(rig.app->open_replay(rig.folder / "notes.slime"), InputError);
  rig.app->drop_file(rig.folder / "notes.slime");
  EXPECT_THAT(rig.app->page().message, testing::HasSubstr("notes.slime: "));
}

TEST(Replay, DamageStopsItWithAMessageAndTheRestStillPlays) {
  Rig rig;
  const std::filesystem::path file = watch_recording(rig);
  const codec::ReplayFile::Entry early_ticks = codec::ReplayFile(file).frames().at(2);
  std::fstream(file, std::ios::in | std::ios::out | std::ios::binary).seekp(early_ticks.offset + 40) << "damage";
  rig.app->open_replay(file);
  rig.play_for(11);
  EXPECT_EQ(rig.app->screen(), Screen::Trouble);
  for (const char* key : {"Return", "L", "L", "Space"}) rig.tap(key);
  rig.play_for(1);
  EXPECT_EQ(rig.app->screen(), Screen::Replay);
}

TEST(Replay, EveryPresetIsDrawnWithItsOwnLookAtEveryZoom) {
  std::set<std::size_t> pictures;
  Painter painter;
  for (const char* preset : {"royale", "earth", "fire", "ice", "air", "dungeon", "mansion", "siege", "story"}) {
    Rig rig;
    watch_recording(rig, preset);
    for (const char* key : {"L", "O", "-"}) {
      rig.tap(key);
      const Image& picture = painter.draw(*rig.app, rig.app->page());
      pictures.insert(
          std::hash<std::string_view>()({reinterpret_cast<const char*>(picture.data()), 4UL * picture.width() * 300}));
    }
  }
  EXPECT_EQ(pictures.size(), 27);
}

}  // namespace
}  // namespace slime::client
