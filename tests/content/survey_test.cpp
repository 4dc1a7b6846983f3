#include "server/content/maps/survey.hpp"

#include <gtest/gtest.h>

#include "server/sim/field.hpp"
#include "server/sim/random.hpp"

namespace slime::testing {

namespace {

using namespace sim;

// The size of the part that holds a tile, by a flood fill.
int size_of_part(const Grid<Tile>& tiles, Point start) {
  Field field;
  field.flood({&start, 1}, tiles.bounds(), Field::kFar - 1,
              [&](Point from, Way way) { return is_linked(tiles, from, way); });
  int size = 0;
  for_each_tile(tiles.bounds(), [&](Point at) { size += static_cast<int>(field[at] != Field::kFar); });
  return size;
}

Grid<Tile> draw_rubble(Dice& dice) {
  Layout layout{.tiles = {13, 9}};
  for_each_tile(layout.tiles.bounds(), [&](Point at) {
    layout.tiles[at].ground = dice.percent(25) ? Ground::Wall : Ground::Floor;
    layout.tiles[at].height = dice.percent(10) ? 2 : 0;
    if (dice.percent(15)) layout.add_thin_wall(at, kCardinalWays[dice.below(4)]);
  });
  return layout.tiles;
}

TEST(Survey, LeavesExactlyOneLargestPartOfAnyRubble) {
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    Dice dice(seed);
    Grid<Tile> tiles = draw_rubble(dice);
    content::mark_cut_off(tiles, content::IceCounts::AsGround);
    std::vector<int> home_sizes;
    int largest = 0;
    for_each_tile(tiles.bounds(), [&](Point at) {
      if (!is_solid(tiles[at].ground)) return;
      const int size = size_of_part(tiles, at);
      largest = std::max(largest, size);
      if (tiles[at].is_home()) home_sizes.push_back(size);
    });
    EXPECT_EQ(home_sizes, std::vector<int>(largest, largest)) << "seed " << seed;
  }
}

}  // namespace

}  // namespace slime::testing
