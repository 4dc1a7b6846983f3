#include <gmock/gmock.h>

#include "server/sim/layout.hpp"
#include "tests/support/input.hpp"
#include "tests/support/presets.hpp"

namespace slime::testing {
namespace {

using namespace content;
using ::testing::ElementsAre;
using ::testing::StartsWith;

class DrawnMap : public InOwnFolder {
 protected:
  // The drawing's first row is on line 3.
  static std::shared_ptr<const Preset> load(const std::string& ground, const std::string& more = "") {
    return load_preset("royale", {}, save("map.toml", "[map]\nground = '''\n" + ground + "'''\n" + more));
  }
  static std::string complaint_about(const std::string& ground, const std::string& more = "") {
    return complaint_of([&] { load(ground, more); });
  }
};

TEST_F(DrawnMap, HasGroundHeightsThinWallsSpawnsAndRoutes) {
  const auto preset =
      load("S.*^s\n.C~%.\n.....\n",
           "heights = '''\n.1...\n.....\n....1'''\nwalls = '''\n.....\n.....\n.L...'''\nroutes = [[0, 0, 4, 2]]");
  const sim::Layout& layout = *preset->drawn_layout;
  EXPECT_EQ(layout.tiles[sim::Point(2, 0)].ground, sim::Ground::Ice);
  EXPECT_EQ(layout.tiles[sim::Point(3, 1)].ground, sim::Ground::Cloud);
  EXPECT_EQ(layout.tiles[sim::Point(1, 0)].height, 1);
  EXPECT_EQ(layout.tiles[sim::Point(0, 2)].thin_walls, bit(sim::Way::East));
  EXPECT_EQ(layout.spawns, (std::vector<sim::Point>{{0, 0}, {4, 0}}));
  EXPECT_EQ(layout.crates.size(), 1);
  EXPECT_EQ(layout.routes.at(0).size(), 2);
  const std::string toml = preset_to_toml(*preset);
  EXPECT_EQ(preset_to_toml(*preset_from_toml(toml, "replay")), toml);
}

TEST_F(DrawnMap, IgnoresIndentsSpacesBlankLinesAndCarriageReturns) {
  EXPECT_EQ(load("  S . . S \r\n\r\n\t. . . .\r\n")->drawn_layout->tiles.bounds(), (sim::Rect{0, 0, 3, 1}));
}

TEST_F(DrawnMap, FaultsAreNamedByLineAndColumn) {
  EXPECT_THAT(complaint_about("S..S\n...\n"),
              StartsWith("map.toml:4:4: 'map.ground' has 3 tiles in this row, but 4 in the first."));
  EXPECT_THAT(complaint_about("S..S\n\n  . ? . .\n"),
              StartsWith("map.toml:5:5: 'map.ground' has the unknown character '?'."));
  EXPECT_THAT(complaint_about("S..S\n.█..\n"), StartsWith("map.toml:4:2: 'map.ground' has the unknown character '█'."));
  EXPECT_THAT(complaint_about("S...\n"),
              StartsWith("map.toml:3:1: 'map.ground' has only 1 spawn, but a battle needs 2."));
  EXPECT_THAT(complaint_about("S.S.\n"),
              StartsWith("map.toml:3:3: 'map.ground' has a spawn less than 3 tiles from another."));
  EXPECT_THAT(complaint_about("S..S.#S\n"), StartsWith("map.toml:3:7: 'map.ground' has a spawn that is cut off"));
  EXPECT_THAT(complaint_about("S..S\n", "heights = '''\n...\n'''"),
              StartsWith("map.toml:6:1: 'map.heights' is 3 by 1 tiles"));
  EXPECT_THAT(complaint_about("S..S\n", "routes = [[9, 9]]"),
              StartsWith("map.toml:5: 'map.routes': route 1 stops at 9, 9"));
  EXPECT_THAT(complaint_about(std::string(4097, '.')), StartsWith("map.toml:3:1: 'map.ground' is past the limit"));
}

TEST_F(DrawnMap, RepairsAreStated) {
  const auto preset = load("S..S#.\n");
  EXPECT_EQ(preset->contestants, 2);
  EXPECT_EQ(preset->max_players, 2);
  EXPECT_THAT(
      preset->repairs,
      ElementsAre(StartsWith("map.toml:3:6: 'map.ground' is cut off from the main ground here (1 tile in all)."),
                  "map.toml:3:1: 'map.ground' has only 2 spawns, so a match has 2 contestants, not 100."));
}

TEST_F(DrawnMap, TooFewSpawnsForTheContestantsThatTheUserAskedForIsAnError) {
  const Layer ask = Layer::from_assignment("contestants=5");
  save("map.toml", "map.ground = 'S..S'");
  EXPECT_EQ(complaint_of([&] {
              load_preset("royale", {&ask, 1}, "map.toml");
            }),
            "map.toml:1:1: 'map.ground' has only 2 spawns, but 'contestants' is 5 (--set contestants).");
}

TEST_F(DrawnMap, MayBeAMovingAiFile) {
  const auto layout =
      load_preset("classic", {},
                  save("a.MAP", "\xEF\xBB\xBFType octile\r\nheight 2\r\nwidth 5\r\nmap\r\n.G@TW\r\nS....\r\n\r\n"))
          ->drawn_layout;
  EXPECT_EQ(layout->tiles[sim::Point(3, 0)].ground, sim::Ground::Wall);
  EXPECT_EQ(layout->tiles[sim::Point(4, 0)].ground, sim::Ground::Ocean);
  EXPECT_TRUE(layout->spawns.empty());
  const auto complaint = [](const std::string& text) {
    return complaint_of([&] { load_preset("classic", {}, save("a.map", text)); });
  };
  EXPECT_THAT(complaint("type octile\nheight 2\nwidth 4\nmap\n....\n..x.\n"),
              StartsWith("a.map:6:3: 'map' has the unknown character 'X'."));
  EXPECT_THAT(complaint("type octile\nheight 3\nwidth 4\nmap\n....\n....\n"),
              StartsWith("a.map:6:1: 'map' is 4 by 2 tiles, but its header says 4 by 3."));
  EXPECT_THAT(complaint("type octile\nheight two\n"), StartsWith("a.map:2: expected"));
}

}  // namespace
}  // namespace slime::testing
