#include "server/content/maps/generator.hpp"

#include <gmock/gmock.h>

#include "server/sim/field.hpp"
#include "server/sim/terrain.hpp"
#include "tests/support/arena.hpp"
#include "tests/support/long_run.hpp"

namespace slime::testing {
namespace {

using namespace sim;

// Checked on the reach masks that bodies move by, which the generator does not use.
void expect_sound(const Layout& layout, int contestants) {
  const Terrain terrain(std::make_shared<Layout>(layout), 0);
  const auto can_walk = [&](Point from, Way way) {
    return has(terrain[from].safe, way) && is_solid(layout.tiles[from].ground);
  };
  const auto is_two_way = [&](Point from, Way way) {
    return can_walk(from, way) && can_walk(from + way, opposite(way));
  };
  ASSERT_GE(std::ssize(layout.spots), contestants);
  Field field;
  field.flood({layout.spots.data(), 1}, terrain.bounds(), Field::kFar - 1, is_two_way);
  int faults = 0;
  for_each_tile(terrain.bounds(), [&](Point at) {
    if (!is_solid(layout.tiles[at].ground)) return;
    const auto exits = std::ranges::count_if(kCardinalWays, [&](Way way) { return is_two_way(at, way); });
    faults += static_cast<int>(field[at] == Field::kFar || exits < 2);
  });
  EXPECT_EQ(faults, 0) << "tiles are cut off or dead ends";
}

class Generator : public ::testing::TestWithParam<int> {
 protected:
  static Theme theme() { return static_cast<Theme>(GetParam()); }
};

TEST_P(Generator, MakesConnectedMapsWithNoDeadEnds) {
  const int count = is_long_run() ? 500 : 25;
  const auto preset = preset_with(theme() == Theme::Meadow ? "royale" : std::string(kThemeNames[GetParam()]));
  for (int seed = 0; seed < count; ++seed)
    expect_sound(content::generate_layout(*preset->map, theme(), 100, {0, static_cast<std::uint64_t>(seed)}), 100);
}

TEST_P(Generator, HasRoomForEveryoneAtAnySizeAndTheMostHazards) {
  content::MapSource source{.tiles_per_contestant = 24, .obstacle_percent = 100, .hazard_percent = 30};
  for (const int contestants : {2, 3, 7, 8, 9, 30, 300})
    expect_sound(content::generate_layout(source, theme(), contestants, {}), contestants);
  for (source.width = 12, source.height = 12; source.width < 40; ++source.width, source.height += 2) {
    const int most = content::generated_capacity(source);
    expect_sound(content::generate_layout(source, theme(), most, {}), most);
  }
}

INSTANTIATE_TEST_SUITE_P(Themes, Generator, ::testing::Range(0, 8),
                         [](const auto& test) { return std::string(kThemeNames[test.param]); });

TEST(MapSize, FollowsTheNumberOfContestants) {
  const auto side_of = [](const std::string& name, const Settings& settings, int players) {
    return match::Match({preset_with(name, settings), {}, seats_of("", players)}).world().terrain.bounds().width();
  };
  EXPECT_EQ(side_of("classic", {}, 1), 24);
  EXPECT_EQ(side_of("royale", {}, 1), 64);
  EXPECT_EQ(side_of("royale", {"contestants=400"}, 1), 128);
  EXPECT_EQ(side_of("royale", {}, 400), 128);
  EXPECT_EQ(side_of("royale", {"map.width=100"}, 1), 100);
}

TEST(Start, PutsEveryoneOnSafeGroundThreeTilesApartWithThreeHearts) {
  for (const std::string& name : kThemedPresets) {
    const match::Match match({preset_with(name), {0, 5}, seats_of("", 10)});
    const World& world = match.world();
    ASSERT_EQ(world.contestants.size(), 100);
    for (const BodyId id : world.contestants) {
      const Body& body = world.bodies[id];
      EXPECT_TRUE(world.terrain.layout().tiles[body.at].is_home() && body.in_grace && body.health == 12);
      world.for_each_body_in(Rect::around(body.at, 2, 2), [&](BodyId near) { EXPECT_EQ(near, id); });
    }
  }
}

}  // namespace
}  // namespace slime::testing
