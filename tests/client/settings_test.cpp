#include "common/files.hpp"
#include "tests/client/rig.hpp"

namespace slime::client {
namespace {

TEST(Settings, ChangesLastUntilTheNextRun) {
  Rig rig;
  rig.click("Settings");
  rig.app->type(" \"ü\\");
  for (const char* key : {"Down", "Left", "Down", "Return"}) rig.tap(key);
  rig.click("Controls");
  rig.click("Rock");
  rig.tap("W");
  const Settings changed = rig.app->settings();
  EXPECT_EQ(changed.volume, 60);
  EXPECT_TRUE(changed.full_screen);
  EXPECT_THAT(changed.controls.keys(Action::Rock), testing::ElementsAre("W", "J", "Pad X"));
  EXPECT_THAT(changed.controls.keys(Action::North), testing::ElementsAre("Up", "Pad Up"));
  rig.restart();
  EXPECT_EQ(rig.app->settings(), changed);
}

TEST(Settings, AReboundKeyPlays) {
  Rig rig("[keys]\neast = 'P'");
  rig.enter_match();
  rig.tap("D");
  rig.tap("P");
  rig.play_for(1);
  EXPECT_THAT(rig.take_sent(), testing::ElementsAre("step: EAST"));
}

TEST(Settings, AreReadAsPeopleSaveThem) {
  const Rig rig("\xEF\xBB\xBFVolume = 10\r\n\r\nFull-Screen = true\r\n[Keys]\r\nRock = ['z', 'pad x']\r\n");
  EXPECT_EQ(rig.app->screen(), Screen::Menu);
  EXPECT_EQ(rig.app->settings().volume, 10);
  EXPECT_TRUE(rig.app->settings().full_screen);
  EXPECT_THAT(rig.app->settings().controls.keys(Action::Rock), testing::ElementsAre("Z", "Pad X"));
}

std::string repeated(std::string_view piece, int times) {
  std::string text;
  while (times-- > 0) text += piece;
  return text;
}

TEST(Settings, ADamagedFileIsReportedAndKept) {
  const std::pair<std::string, std::string> cases[] = {
      {"name = 'Ada'\nvolume = ", "settings.toml:2: "},
      {"\nvolme = 3", "settings.toml:2: unknown key 'volme'. Did you mean 'volume'?"},
      {"volume = 101", "settings.toml:1: 'volume' must be a whole number from 0 to 100."},
      {"volume = true", "'volume' must be a whole number from 0 to 100."},
      {"[keys]\nrock = ['Banana']", "settings.toml:2: 'keys.rock' names 'Banana', which is not a key."},
      {repeated("a.", 30'000) + "a = 1", "settings.toml:1: a key may have at most 64 parts."},
      {std::string(kMaxSettingsFileBytes + 1, '#'), "larger than the limit"}};
  for (const auto& [text, complaint] : cases) {
    Rig rig(text);
    EXPECT_THAT(rig.app->page().message, testing::HasSubstr(complaint));
    rig.tap("Return");
    rig.tap("F11");
    EXPECT_TRUE(rig.app->settings().full_screen);
    EXPECT_EQ(read_file(rig.folder / "settings.toml", 1 << 20), text);
  }
}

}  // namespace
}  // namespace slime::client
