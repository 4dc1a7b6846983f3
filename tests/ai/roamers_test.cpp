#include <gmock/gmock.h>

#include <set>

#include "server/ai/creatures/fuzzy.hpp"
#include "tests/support/arena.hpp"
#include "tests/support/statistics.hpp"
namespace slime::testing {
namespace {

using namespace sim;

constexpr int kSeeds = 20;

// How many of the seeds make it come true in time.
int successes(const Scene& scene, int ticks, const std::function<bool(Arena&)>& is_done) {
  int count = 0;
  for (int seed = 0; seed < kSeeds; ++seed) {
    Arena arena(scene, seed);
    count += static_cast<int>(arena.tick_until([&] { return is_done(arena); }, ticks));
  }
  return count;
}

std::string field_of_columns(char roamer) {
  std::string drawing = open_field(17, 17, {{roamer, {8, 8}}});
  for (const int y : {2, 6, 10, 14}) {
    for (const int x : {2, 3, 6, 10, 11, 14}) drawing[y * 18 + x] = '#';
  }
  return drawing;
}

TEST(Beetle, StartsIdleAndPassesThroughAllFourStates) {
  std::string drawing = field_of_columns('e');
  drawing[0] = 'P';
  Arena arena(drawing, {"hearts=100", "max_hearts=100"});
  EXPECT_EQ(arena.mood('e'), Mood::Idle);
  std::set<Mood> seen;
  arena.tick_until([&] { return seen.insert(arena.mood('e')), seen.size() == 4; }, 20'000);
  EXPECT_THAT(seen, ::testing::ElementsAre(Mood::Idle, Mood::Goto, Mood::Attack, Mood::Evade));
}

TEST(Beetle, ResumesTheSameWaypointAfterEvading) {
  Arena arena(field_of_columns('e'));
  const ai::Mind& mind = arena.brains().mind_of(arena.id('e'));
  for (int detour = 0; detour < 20; ++detour) {
    ASSERT_TRUE(arena.tick_until([&] { return arena.mood('e') == Mood::Evade; }, 5000));
    const Point waypoint = mind.waypoint.value();
    ASSERT_TRUE(arena.tick_until([&] { return arena.mood('e') == Mood::Idle; }));
    EXPECT_EQ(arena.at('e'), waypoint);
  }
}

TEST(Beetle, PicksANewWaypointWhenItsEnemyIsGone) {
  Arena arena(open_field(9, 9, {{'e', {4, 4}}, {'P', {4, 6}}, {'Q', {0, 0}}, {'R', {8, 0}}}),
              {"species.beetle.sight=3"});
  ASSERT_TRUE(arena.tick_until([&] { return arena.health('P') < 12; }));
  arena.command('P', {.kind = Command::Kind::Leave});
  arena.await_turn('e');
  EXPECT_EQ(arena.mood('e'), Mood::Idle);
  arena.await_turn('e');
  EXPECT_EQ(arena.mood('e'), Mood::Goto);
}

double attack_share(const ai::Encounter& encounter) {
  const ai::Urges urges = ai::weigh(encounter);
  return static_cast<double>(urges.attack) / (urges.attack + urges.evade + urges.carry_on);
}

TEST(Fuzzy, TheChoiceShiftsGraduallyWithHealthAndDistance) {
  const auto expect_gradual_fall = [](const std::function<ai::Encounter(int)>& encounter) {
    for (int step = 0; step < 100; step += 5) {
      const double fall = attack_share(encounter(step)) - attack_share(encounter(step + 5));
      EXPECT_GE(fall, -1e-9) << step;
      EXPECT_LT(fall, 0.1) << step;
    }
    EXPECT_GT(attack_share(encounter(0)) - attack_share(encounter(100)), 0.4);
  };
  expect_gradual_fall([](int wounds) { return ai::Encounter{.distance = 30, .health = 100 - wounds, .threat = 50}; });
  expect_gradual_fall([](int distance) { return ai::Encounter{.distance = distance, .health = 90, .threat = 60}; });
}

TEST(Fuzzy, AWoundedBeetleAttacksLessOften) {
  const Scene scene(open_field(9, 9, {{'e', {4, 4}}, {'P', {4, 7}}}), {"species.beetle.reaction_ticks=0"});
  std::vector<int> attacks;
  for (const int health : {4, 3, 2, 1}) {
    attacks.push_back(0);
    for (int seed = 0; seed < 400; ++seed) {
      Arena arena(scene, seed);
      arena.body('e').health = health;
      arena.await_turn('e');
      attacks.back() += static_cast<int>(arena.mood('e') == Mood::Attack);
    }
  }
  EXPECT_EQ(std::ranges::adjacent_find(attacks, std::less_equal()), attacks.end());
  EXPECT_GT(attacks.back(), 0);
}

TEST(Spiders, SurroundAPlayerFromOneSide) {
  const Scene scene(open_field(11, 11, {{'P', {5, 5}}, {'s', {2, 4}}, {'s', {2, 5}}, {'s', {2, 6}}, {'s', {3, 5}}}),
                    {"hearts=100", "max_hearts=100", "species.spider.sight=12"});
  const auto is_surrounded = [](Arena& arena) {
    return std::ranges::none_of(kCardinalWays, [&](Way way) { return arena.world.is_free(arena.at('P') + way); });
  };
  EXPECT_EQ(successes(scene, 400, is_surrounded), kSeeds);
}

TEST(Ant, CarriesAPlayerIntoMagma) {
  const Scene scene(R"(. . . . . . . .
                       . P . n . . . .
                       . . . . . . ^ .
                       . . . . . . . .)");
  const auto is_delivered = [](Arena& arena) { return arena.at('P') == Point(6, 2) && arena.body('n').is_alive(); };
  EXPECT_EQ(successes(scene, 400, is_delivered), kSeeds);
}

TEST(Penguin, WaddlesAPlayerIntoTheOceanThoughItPushesBack) {
  const Scene scene(R"(. . . . . . . ~
                       . . . . . p . ~
                       . . . P . . . ~
                       . . . . . . . ~)");
  const auto is_drowned = [](Arena& arena) {
    if (arena.at('p') == arena.at('P') + Way::West) arena.step('P', Way::West);
    for (const Event& push : arena.world.events)
      EXPECT_FALSE(push.kind == EventKind::Pushed && push.body == arena.id('p'));
    return arena.record('P').cause == Cause::Drowned;
  };
  EXPECT_GE(successes(scene, 600, is_drowned), kSeeds - 1);
}

TEST(Goat, KnocksAClimberDownTheLedgesIntoTheClouds) {
  const Scene scene(R"(4 4 4 4 o
                       4 4 4 4 4
                       3 3 3 3 3
                       3 3 P 3 3
                       2 2 2 2 2
                       2 2 2 2 2
                       1 1 1 1 1
                       1 1 1 1 1
                       % % % % %)");
  EXPECT_GE(successes(scene, 400, [](Arena& arena) { return arena.record('P').cause == Cause::Fell; }), kSeeds - 1);
}

// The same body each time, with the senses, memory and reaction time of that species.
Settings wits_of(const std::string& name) {
  const auto rules = preset_with("royale")->rules;
  const Species& species = *std::ranges::find(rules->species, name, &Species::name);
  return {"species.beetle.sight=" + std::to_string(species.sight),
          "species.beetle.hearing=" + std::to_string(species.hearing),
          "species.beetle.memory_ticks=" + std::to_string(species.memory_ticks),
          "species.beetle.reaction_ticks=" + std::to_string(species.reaction_ticks), "player.step_ticks=12"};
}

int ticks_to_catch_a_runner(const Scene& scene, int seed) {
  Arena arena(scene, seed);
  Dice dice(seed);
  while (arena.health('P') == 12 && arena.world.now < 3000) {
    const Point away = arena.at('P') - arena.at('e');
    const auto gain = [&](Way way) {
      return has(arena.world.terrain[arena.at('P')].safe, way) ? squared_distance(away + way, {}) * 4 + dice.below(4)
                                                               : 0;
    };
    arena.step('P', std::ranges::max(kCardinalWays, {}, gain));
    arena.tick(12);
  }
  return arena.world.now;
}

TEST(Wits, SharperOnesCatchAFleeingPlayerSooner) {
  std::string drawing = field_of_columns('e');
  drawing[4 * 18 + 5] = 'P';
  std::vector<int> totals;
  for (const std::string name : {"spider", "ant", "penguin", "goat", "guardian"}) {
    const Scene scene(drawing, wits_of(name));
    totals.push_back(0);
    for (int seed = 0; seed < 100; ++seed) totals.back() += ticks_to_catch_a_runner(scene, seed);
  }
  EXPECT_EQ(std::ranges::adjacent_find(totals, std::less_equal()), totals.end()) << ::testing::PrintToString(totals);
}

Settings guarded(bool has_guardian) {
  return {has_guardian ? "guardians=true" : "guardians=false", "time_limit_seconds=120", "species.spider.sight=12"};
}

const std::string kUnderFire =
    open_field(11, 11, {{'P', {5, 5}}, {'s', {1, 5}}, {'s', {9, 5}}, {'s', {5, 1}}, {'s', {5, 9}}});

TEST(Guardian, WatchesAndHintsWhileItsPlayerDoesWell) {
  Arena arena(R"(. . . . . ~ s .
                 . P . . . ~ . .
                 . . . . . ~ . .)",
              guarded(true));
  for (int tick = 0; tick < 600; ++tick) {
    arena.tick();
    ASSERT_NE(arena.mood('G'), Mood::Help);
  }
  EXPECT_EQ(arena.mood('G'), Mood::Watch);
  EXPECT_EQ(arena.health('s'), 2);
  ASSERT_THAT(arena.events(EventKind::Hint), ::testing::Not(::testing::IsEmpty()));
  EXPECT_EQ(arena.events(EventKind::Hint).front().other, arena.id('P'));
}

TEST(Guardian, FollowsItsPlayerAndNeverBlocksIt) {
  Arena arena("P" + std::string(20, '.'), guarded(true));
  ASSERT_EQ(arena.at('G'), Point(1, 0));
  arena.walk('P', Way::East);
  arena.tick(20 * 4);
  EXPECT_EQ(arena.at('P'), Point(20, 0));
  EXPECT_LE(steps_between(arena.at('G'), arena.at('P')), 3);
}

TEST(Guardian, DoesNotSlideIntoTheSeaWhenItMakesWay) {
  Scene scene("~ * * P . .", guarded(true));
  scene.layout->tiles[Point(3, 0)].ground = Ground::Ice;
  Arena arena(scene);
  arena.step('P', Way::East);
  arena.tick(40);
  EXPECT_EQ(arena.at('G'), Point(3, 0));
}

TEST(Guardian, RaisesSurvivalUnderHeavyFire) {
  const auto is_dead = [](Arena& arena) { return !arena.body('P').is_alive(); };
  EXPECT_EQ(successes(Scene(kUnderFire, guarded(false)), 600, is_dead), kSeeds);
  EXPECT_LE(successes(Scene(kUnderFire, guarded(true)), 600, is_dead), kSeeds / 10);
}

TEST(Guardian, HelpsLessLateInALevel) {
  const Scene scene(kUnderFire, guarded(true));
  const auto harm_done = [&](Tick ticks_gone) {
    int harm = 0;
    for (int seed = 0; seed < kSeeds; ++seed) {
      Arena arena(scene, seed);
      arena.world.started_at -= ticks_gone;
      arena.world.time_limit_at -= ticks_gone;
      arena.tick(300);
      harm += 12 - arena.health('P');
    }
    return harm;
  };
  EXPECT_GT(harm_done(100 * kTicksPerSecond), 2 * harm_done(0));
}

}  // namespace
}  // namespace slime::testing
