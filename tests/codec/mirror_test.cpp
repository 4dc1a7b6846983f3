#include "proto/codec/mirror.hpp"

#include <gmock/gmock.h>

#include "tests/support/messages.hpp"

namespace slime::testing {
namespace {

using namespace codec;

const std::string kRules = "rules { heart_points: 4 round_ticks: 40 species {} }";

Mirror mirror_of_two_bodies() {
  Mirror mirror;
  mirror.apply(from_text<v1::ServerMessage>("match_start { " + kRules + " map { width: 9 height: 1 runs: [9, 0] } }"));
  mirror.apply(from_text<v1::ServerMessage>(R"(keyframe { tick: 7 focus: 1 window { left: 0 top: 0 width: 5 height: 1 }
                             bodies { id: 1 x: 2 } bodies { id: 2 x: 0 } })"));
  return mirror;
}

TEST(Mirror, FollowsItsFocusAndForgetsWhatLeavesTheWindow) {
  Mirror mirror = mirror_of_two_bodies();
  mirror.apply(from_text<v1::ServerMessage>("delta { steps: 10 skipped_ticks: 2 }"));  // Body 1, east.
  EXPECT_EQ(mirror.tick(), 10);
  EXPECT_EQ(mirror.find_body(1)->x(), 3);
  EXPECT_EQ(mirror.window().left(), 1);
  EXPECT_EQ(mirror.find_body(2), nullptr);
}

TEST(Mirror, RefusesNonsense) {
  for (const std::string& text : std::vector<std::string>{
           "delta { steps: 72 }", "delta { steps: 22 }", "delta { bodies { id: 3 x: 9 } }",
           "delta { bodies { id: 0 } }", "delta { bodies { id: 3 species: 1 } }",
           "delta { bodies { id: 3 health: 5 max_health: 4 } }", "delta { bodies { id: 3 throws: 4 } }",
           "delta { piles { blocks: 0 damage: 0 } }", "keyframe { window { width: 5000 } }",
           "match_start { map { width: 1 height: 1 runs: [1, 0] } }",
           "match_start { " + kRules + " map { width: 2 height: 2 runs: [3, 0] } }",
           "match_start { " + kRules + " map { width: 2 height: 2 runs: [4, 7] } }",
           "match_start { " + kRules + " map { width: 65536 height: 65536 } }"}) {
    EXPECT_THROW(mirror_of_two_bodies().apply(from_text<v1::ServerMessage>(text)), BadSnapshot) << text;
  }
  EXPECT_THROW(Mirror().apply(from_text<v1::ServerMessage>("delta {}")), BadSnapshot);
}

TEST(TileMap, UnpacksWhatWasPacked) {
  const auto tile_at = [](int x, int y) {
    return Tile{.ground = y == 2 ? v1::Map::ICE : v1::Map::FLOOR,
                .height = x * y / 9,
                .north_wall = x == 3 && y == 5,
                .west_wall = x == 6};
  };
  v1::Map map;
  map.set_width(7);
  map.set_height(8);
  for (int i = 0; i < 56; ++i) append_tiles(tile_at(i % 7, i / 7), 1, map);
  const TileMap tiles = TileMap::unpack(map).value();
  for (int i = 0; i < 56; ++i) EXPECT_EQ(tiles.at(i % 7, i / 7), tile_at(i % 7, i / 7)) << i;
  for (int y = 0; y < 8; ++y) {
    int x = 0;
    tiles.for_each_run(y, [&](const Tile& tile, int count) {
      for (; count > 0; --count) EXPECT_EQ(tile, tile_at(x++, y));
    });
    EXPECT_EQ(x, 7);
  }
  EXPECT_EQ(tiles.at(-1, 0).ground, v1::Map::WALL);
}

}  // namespace
}  // namespace slime::testing
