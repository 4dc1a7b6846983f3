#include <gmock/gmock.h>

#include "tests/support/arena.hpp"
#include "tests/support/statistics.hpp"

namespace slime::testing {
namespace {

using namespace sim;

// It always hears a player that paces.
const Settings kSharpEars{"species.rat.hearing=20", "species.ghoul.hearing=20"};

void pace(Arena& arena, int ticks, Way way = Way::North) {
  for (int step = 0; step < ticks / 4; ++step) {
    arena.step('P', step % 2 == 0 ? way : opposite(way));
    arena.tick(4);
  }
}

TEST(Rat, TakesTheLowestScore) {
  const Scene scene(R"(. . . . .
                       . r . . .
                       . . . . P)");
  for (int seed = 0; seed < 50; ++seed) {
    Arena arena(scene, seed);
    arena.await_turn('r');
    EXPECT_EQ(arena.at('r'), Point(2, 1));
  }
}

TEST(Rat, SplitsATieEvenly) {
  const Scene scene(R"(r . .
                       . . .
                       . . P)");
  int east = 0;
  for (int seed = 0; seed < 1000; ++seed) {
    Arena arena(scene, seed);
    arena.await_turn('r');
    ASSERT_THAT(arena.at('r'), ::testing::AnyOf(Point(1, 0), Point(0, 1)));
    east += arena.at('r').x;
  }
  EXPECT_TRUE(has_rate(east, 1000, 0.5));
}

TEST(Rat, ScoresOtherMonstersAsUnreachableAndWaitsIfBoxedIn) {
  Arena arena(R"(. r h . P
                 # # # # #
                 r # . . .)");
  arena.freeze('h');
  arena.tick(8);
  EXPECT_EQ(arena.at('r'), Point(0, 0));
  EXPECT_EQ(arena.world.bodies[arena.all('r')[1]].at, Point(0, 2));
}

TEST(Rat, FollowsALureIntoMagma) {
  Arena arena(R"(. . . . . .
                 r . ^ . . P
                 . . . . . .)");
  arena.tick(40);
  EXPECT_EQ(arena.record('r').cause, Cause::Burned);
}

TEST(Rat, SticksInACulDeSacThatAGhoulLeaves) {
  const auto ticks_to_bite = [](char hunter) {
    std::string drawing = R"(. . . . . . . .
                             . # # # # . . .
                             . . . @ # . P .
                             . # # # # . . .
                             . . . . . . . .)";
    std::ranges::replace(drawing, '@', hunter);
    Arena arena(drawing, kSharpEars);
    while (arena.health('P') == 12 && arena.world.now < 1000) pace(arena, 8);
    return arena.world.now;
  };
  EXPECT_EQ(ticks_to_bite('r'), 1000);
  EXPECT_LT(ticks_to_bite('h'), 200);
}

TEST(Rat, KnowsOnlyWhatItSeesOrHears) {
  Arena arena(R"(r # P
                 # # .)");
  arena.tick(40);
  EXPECT_EQ(arena.mood('r'), Mood::Idle);
  pace(arena, 16, Way::South);
  EXPECT_EQ(arena.mood('r'), Mood::Chase);
}

TEST(BatAndFrog, MoveByTheirOwnPatterns) {
  Arena bat(open_field(6, 6, {{'t', {0, 0}}, {'P', {4, 3}}}));
  bat.await_turn('t');
  EXPECT_EQ(bat.at('t'), Point(1, 1));
  Arena frog("f ~ . . . . P");
  frog.await_turn('f');
  EXPECT_EQ(frog.at('f'), Point(2, 0));
}

TEST(Ghouls, ShareOneFieldForOnePlayer) {
  Arena arena(open_field(13, 13, {{'P', {6, 6}}, {'h', {0, 6}}, {'h', {12, 6}}, {'h', {6, 0}}, {'h', {6, 12}}}));
  int nodes = 0;
  for (int tick = 0; tick < 40; ++tick) {
    arena.tick();
    nodes += arena.brains().searches().nodes_spent(arena.world.now);
  }
  EXPECT_LE(nodes, 61);  // The tiles within five steps of the player, once each.
  for (const BodyId ghoul : arena.all('h')) EXPECT_EQ(steps_between(arena.world.bodies[ghoul].at, arena.at('P')), 2);
}

TEST(Creatures, PreyOnWildSlimesOnlyWithNoPlayerInRange) {
  Arena alone("r a");
  alone.tick(40);
  EXPECT_LT(alone.health('a'), 12);
  Arena with_player("a r . . . P");
  with_player.freeze('a');
  with_player.tick(60);
  EXPECT_EQ(with_player.health('a'), 12);
  EXPECT_LT(with_player.health('P'), 12);
}

Scene warden_scene(const std::string& drawing, const std::string& walls, std::vector<Point> route,
                   const Settings& settings = {}) {
  Scene scene(drawing, settings, walls);
  scene.layout->routes = {std::move(route)};
  return scene;
}

TEST(Warden, PatrolsItsRouteInEightDirections) {
  Arena arena(warden_scene(open_field(6, 6, {{'w', {0, 0}}}), "", {{0, 0}, {5, 5}, {0, 5}}));
  for (const Point stop : {Point(5, 5), Point(0, 5), Point(0, 0), Point(5, 5)}) {
    EXPECT_TRUE(arena.tick_until([&] { return arena.at('w') == stop; }, 7 * 8));
    EXPECT_EQ(arena.mood('w'), Mood::Patrol);
  }
}

TEST(Warden, GoesRoundAThinWallToWhereTheNoiseWasNotWhereThePlayerIs) {
  Arena arena(warden_scene(R"(w . . . P . . . . . . .
                              . . . . . . . . . . . .
                              . . . . . . . . . . . .
                              . . . . . . . . . . . .)",
                           R"(. | . . . . . . . . . .
                              . | . . . . . . . . . .
                              . | . . . . . . . . . .
                              . . . . . . . . . . . .)",
                           {{0, 0}}, {"species.warden.hearing=3", "species.warden.sight=1"}));
  arena.step('P', Way::West);
  ASSERT_TRUE(arena.tick_until([&] { return arena.mood('w') == Mood::Investigate; }, 12));
  arena.walk('P', Way::East);
  bool went_round = false;
  ASSERT_TRUE(arena.tick_until([&] { return went_round |= arena.at('w').y == 3, arena.at('w') == Point(3, 0); }, 100));
  EXPECT_TRUE(went_round);
  EXPECT_EQ(arena.at('P'), Point(11, 0));
  EXPECT_TRUE(arena.tick_until([&] { return arena.at('w') == Point(0, 0); }, 200));
  EXPECT_EQ(arena.mood('w'), Mood::Patrol);
}

TEST(Warden, HearsBuildingAndDuelsButNotAStillPlayer) {
  Arena builder(warden_scene("w # . P", "", {{0, 0}}));
  builder.tick(40);
  EXPECT_EQ(builder.mood('w'), Mood::Patrol);
  builder.build('P', Way::West);
  EXPECT_TRUE(builder.tick_until([&] { return builder.mood('w') == Mood::Investigate; }, 10));
  Arena duel(warden_scene("w # P Q", "", {{0, 0}}));
  EXPECT_TRUE(duel.tick_until([&] { return duel.mood('w') == Mood::Investigate; }, 20));
}

TEST(Warden, ChasesAndShootsOnlyAlongAClearLineThenResumesItsPatrol) {
  Arena arena(warden_scene(R"(w . . . . . . . P
                              # # # # # # # # .
                              . . . . . . . . .)",
                           "", {{0, 0}}, {"species.warden.hearing=0", "species.warden.memory_ticks=10"}));
  ASSERT_TRUE(arena.tick_until([&] { return !arena.events(EventKind::Shot).empty(); }, 80));
  EXPECT_EQ(arena.mood('w'), Mood::Chase);
  EXPECT_EQ(arena.at('w'), Point(3, 0));
  EXPECT_EQ(arena.health('P'), 10);
  arena.walk('P', Way::South);
  ASSERT_TRUE(arena.tick_until([&] { return arena.at('w') == Point(0, 0); }, 200));
  EXPECT_EQ(arena.mood('w'), Mood::Patrol);
  EXPECT_EQ(arena.events(EventKind::Shot).size(), 1);
}

TEST(Gremlins, AccelerateToOneOfTwoTopSpeeds) {
  const Scene scene("g" + std::string(40, '.') + "P");
  std::map<int, int> top_paces;
  for (int seed = 0; seed < 200; ++seed) {
    Arena arena(scene, seed);
    std::vector<int> paces;
    for (int step = 0; step < 10; ++step) {
      arena.await_turn('g');
      paces.push_back(arena.body('g').turn_at - arena.world.now);
    }
    ASSERT_TRUE(std::ranges::is_sorted(paces, std::greater()));
    ASSERT_EQ(paces.front(), 2 * paces.back());
    ++top_paces[paces.back()];
  }
  // The base is a step in 4 ticks. Half of that speed is 8, and the speed divided by 2.5 is 10.
  EXPECT_EQ(top_paces[8] + top_paces[10], 200);
  EXPECT_TRUE(has_rate(top_paces[8], 200, 0.5));
}

TEST(Gremlins, KnowWhereThePlayerIsThroughWalls) {
  Arena arena("g . . . . . # # # # # # # # # # # # # # # # # # # # # P");
  arena.tick(200);
  EXPECT_GE(arena.at('g').x, 4);
}

TEST(Gremlins, JumpOneBlockAndBiteAPlayerOneAbove) {
  Arena arena("g . . . P");
  arena.world.terrain.add_block({2, 0}, 0);
  arena.world.terrain.add_block({4, 0}, 0);
  ASSERT_TRUE(arena.tick_until([&] { return arena.health('P') < 12; }, 200));
  EXPECT_EQ(arena.world.terrain.blocks({2, 0})[0].damage, 0);
}

TEST(Gremlins, StackToReachAPlayerOnATwoBlockTowerThatOneCannot) {
  const auto bitten_on_tower = [](const std::string& drawing, int seed) {
    Arena arena(Scene(drawing, {"building.materials.steel.durability=1000"}), seed);
    arena.world.terrain.add_block(arena.at('P'), 3);
    arena.world.terrain.add_block(arena.at('P'), 3);
    if (!arena.tick_until([&] { return arena.health('P') < 12; }, 600)) return false;
    EXPECT_EQ(arena.world.bodies[arena.events(EventKind::Hurt).front().other].perch, 1);
    return true;
  };
  for (int seed = 0; seed < 10; ++seed) {
    EXPECT_FALSE(bitten_on_tower("g . . . P", seed));
    EXPECT_TRUE(bitten_on_tower("g g . . P", seed));
    EXPECT_TRUE(bitten_on_tower(open_field(9, 5, {{'g', {0, 2}}, {'P', {4, 2}}, {'g', {8, 2}}}), seed));
  }
}

TEST(Gremlins, StackToClimbACliff) {
  Arena arena("g g . . 2 2 2 2 2 2 2 P");
  EXPECT_TRUE(arena.tick_until([&] { return arena.health('P') < 12; }, 600));
}

TEST(Gremlins, ChewLongerThroughEachTougherMaterial) {
  std::vector<Tick> ticks;
  for (std::uint8_t material = 0; material < 4; ++material) {
    Arena arena("g . . P");
    arena.world.terrain.add_block({1, 0}, material);
    arena.world.terrain.add_block({1, 0}, material);
    ASSERT_TRUE(arena.tick_until([&] { return arena.health('P') < 12; }));
    ticks.push_back(arena.world.now);
  }
  EXPECT_EQ(std::ranges::adjacent_find(ticks, std::greater_equal()), ticks.end());
}

TEST(Gremlins, ComeInWaves) {
  match::Match match({preset_with("siege"), {0, 1}, {}});
  const std::size_t at_start = match.world().bodies.rows.size();
  while (match.now() < 25 * kTicksPerSecond - 1) match.tick();
  EXPECT_EQ(match.world().bodies.rows.size(), at_start);
  match.tick();
  EXPECT_GT(match.world().bodies.rows.size(), at_start);
}

}  // namespace
}  // namespace slime::testing
