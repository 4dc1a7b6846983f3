#include <gmock/gmock.h>

#include "server/content/maps/map_source.hpp"
#include "server/sim/rules.hpp"
#include "tests/support/input.hpp"
#include "tests/support/presets.hpp"

namespace slime::testing {
namespace {

using namespace content;
using ::testing::HasSubstr;
using ::testing::StartsWith;

class Presets : public InOwnFolder {
 protected:
  static std::string complaint_about(const std::string& toml) {
    return complaint_of([&] { load_preset(save("my.toml", toml)); });
  }
};

TEST_F(Presets, EachBuiltInOnePrintsAndReadsBackTheSame) {
  EXPECT_EQ(built_in_presets().size(), 11);
  for (const std::string& name : built_in_presets()) {
    const std::string toml = preset_to_toml(*load_preset(name));
    EXPECT_EQ(preset_to_toml(*preset_from_toml(toml, "replay")), toml);
    EXPECT_EQ(preset_to_toml(*load_preset(save("copy.toml", toml))), toml);
  }
}

TEST_F(Presets, AFileExtendsAnotherAndSetBeatsBoth) {
  std::filesystem::create_directory("mine");
  save("mine/base.toml", "extends = 'classic'\nhearts = 4\nmax_hearts = 9\n");
  save("mine/party.toml", "extends = 'base.toml'\nhearts = 5\ncontestants = 8\n");
  const auto preset = preset_with("mine/party.toml", {"contestants=12"});
  EXPECT_EQ(preset->name, "party");
  EXPECT_EQ(preset->contestants, 12);
  EXPECT_EQ(preset->rules->hearts, 5);
  EXPECT_EQ(preset->rules->max_hearts, 9);
  EXPECT_FALSE(preset->rules->storm.enabled);
}

TEST_F(Presets, AreReadAsPeopleSaveThem) {
  const auto preset = load_preset(save("my.toml",
                                       "\xEF\xBB\xBF"
                                       "Extends = \"Fire\"\r\n\r\nNotice-Range = 3\r\n[MAP]\r\nTheme = \"ICE\"\r\n"));
  EXPECT_EQ(preset->rules->notice_range, 3);
  EXPECT_EQ(preset->map->theme, sim::Theme::Ice);
  EXPECT_EQ(preset_with("royale", {"toward_range = unlimited", "map.theme=air", "name=2024"})->name, "2024");
}

TEST_F(Presets, AnUnknownKeyIsNamedWithItsLineAndTheNearestValidOne) {
  EXPECT_EQ(complaint_about("hearts = 3\n\n[storm]\ndelay_second = 3\n"),
            "my.toml:4: unknown key 'storm.delay_second'. Did you mean 'storm.delay_seconds'?");
  EXPECT_EQ(complaint_about("[strom]\nenabled = false\n"),
            "my.toml:1: unknown key 'strom.enabled'. Did you mean 'storm.enabled'?");
  EXPECT_THAT(complaint_about("theme = 'ice'"), HasSubstr("Did you mean 'map.theme'?"));
  EXPECT_EQ(complaint_of([] { preset_with("royale", {"contestents=5"}); }),
            "--set contestents: unknown key 'contestents'. Did you mean 'contestants'?");
  EXPECT_THAT(complaint_about("[species.rats]\nhealth = 3"), HasSubstr("Did you mean 'rat'?"));
  EXPECT_THAT(complaint_about("\nextends = 'royal'"),
              StartsWith("my.toml:2: 'extends': there is no preset or file 'royal'. Did you mean 'royale'?"));
}

TEST_F(Presets, AWrongValueIsNamedWithWhatWouldDo) {
  for (const char* value : {"0", "101", "true", "3.0", "[3]", "99999999999"}) {
    EXPECT_EQ(complaint_about(std::string("\nhearts = ") + value),
              "my.toml:2: 'hearts' must be a whole number from 1 to 100.");
  }
  EXPECT_THAT(complaint_about("hearts = '3'"), HasSubstr("from 1 to 100, without quotes."));
  EXPECT_THAT(complaint_about("extends = ''"), StartsWith("my.toml:1: 'extends': there is no preset or file ''."));
  EXPECT_EQ(complaint_about(""), "my.toml:1: this preset sets no keys.");
  EXPECT_THAT(complaint_about("hearts = 2\rcontestants = 4\r"), HasSubstr("CR alone"));
  EXPECT_EQ(complaint_about("storm.enabled = 0"), "my.toml:1: 'storm.enabled' must be true or false.");
  EXPECT_THAT(complaint_about("map.theme = 'lava'"),
              StartsWith("my.toml:1: 'map.theme' must be one of meadow, earth, fire"));
  EXPECT_THAT(complaint_about("storm = false"), StartsWith("my.toml:1: 'storm' is a section"));
  EXPECT_THAT(complaint_about("duels.tables = [[0, 0, 0]]"), StartsWith("my.toml:1: 'duels.tables' has a table"));
  EXPECT_THAT(complaint_about("hearts = 2\nHEARTS = 3"), StartsWith("my.toml:2: 'hearts' is given twice"));
  EXPECT_THAT(complaint_about("\nhearts: 3"), StartsWith("my.toml:2: 'hearts: 3' is not valid TOML"));
}

TEST_F(Presets, KeysThatContradictEachOtherAreNamed) {
  EXPECT_THAT(complaint_about("\n\nhearts = 7"),
              StartsWith("my.toml:3: 'hearts' is 7, which is more than 'max_hearts'"));
  EXPECT_THAT(complaint_about("contestants = 1"), StartsWith("my.toml:1: 'contestants' must be at least 2"));
  EXPECT_THAT(complaint_about("[map]\nwidth = 20\nheight = 20"),
              StartsWith("my.toml:3: 'contestants' is 100, but a map of that"));
  EXPECT_THAT(complaint_about("species.rat.posts = [[1, 1]]"), StartsWith("my.toml:1: 'species.rat.posts' has 1, 1"));
}

TEST_F(Presets, HaveLimitsOfNestingAndSize) {
  EXPECT_THAT(complaint_about("extends = 'my.toml'"), HasSubstr("goes round in a circle"));
  std::string key = "a";
  for (int part = 0; part < 100'000; ++part) key += ".a";
  EXPECT_THAT(complaint_about(key + " = 1"), HasSubstr("at most 64 parts"));
  EXPECT_THAT(complaint_about("[" + key + "]"), HasSubstr("at most 64 parts"));
  EXPECT_THAT(complaint_about("[" + key + "] # = "), HasSubstr("at most 64 parts"));
  EXPECT_THAT(complaint_about("a = " + std::string(1000, '[')), HasSubstr("not valid TOML"));
  EXPECT_THAT(complaint_about("a = [" + std::string(300'000, ',')), HasSubstr("more than 200000"));
}

TEST_F(Presets, TextFromAReplayOpensNoFile) {
  EXPECT_THAT(complaint_of([] { preset_from_toml("extends = '" + save("other.toml", "") + "'", "replay"); }),
              HasSubstr("unknown key 'extends'"));
}

TEST_F(Presets, ANewSpeciesStartsAsACopyWithItsMovesInClockwiseOrder) {
  const auto preset = load_preset(
      save("my.toml", "[species.hare]\nlike = 'frog'\nhealth = 9\nmoves = [[-1, -2], [-2, 1], [1, 2], [2, -1]]"));
  const sim::Species& hare = preset->rules->species.back();
  EXPECT_EQ(hare.name, "hare");
  EXPECT_EQ(hare.look, "frog");
  EXPECT_EQ(hare.health, 9);
  EXPECT_EQ(hare.moves, (std::vector<sim::Point>{{2, -1}, {1, 2}, {-2, 1}, {-1, -2}}));
}

}  // namespace
}  // namespace slime::testing
