#include "server/runner/stats/ratings.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <map>
#include <numeric>

#include "server/runner/stats/pair_test.hpp"
#include "server/sim/random.hpp"

namespace slime::runner {
namespace {

constexpr Item kDrivers = 87;

// Drivers count from 1 in the file, and from 0 here.
std::vector<Repeated> nascar_races(Item drivers) {
  std::ifstream file(SLIME_SOURCE_DIR "/../shared/ratings/nascar2002.csv");
  std::vector<Repeated> races;
  for (std::string line; std::getline(file, line);) {
    int race = 0, place = 0, driver = 0;
    if (std::sscanf(line.c_str(), "%d,%d,%d", &race, &place, &driver) != 3 || driver > drivers) continue;
    races.resize(race, {{}, 1});
    races.back().first.push_back({.item = static_cast<Item>(driver - 1)});
  }
  return races;
}

TEST(Ratings, GiveHuntersValuesForNascar2002) {
  const std::vector<Repeated> races = nascar_races(83);
  if (races.empty()) GTEST_SKIP() << "../shared/ratings is not here";
  const std::vector<Rating> ratings = rate(races, 83, 0, 0);
  const std::map<int, double> published{{58, 4.15}, {68, 3.62}, {51, 2.08}, {15, 0.03}, {17, -0.31}, {40, -0.15}};
  for (const auto& [driver, value] : published) EXPECT_NEAR(ratings[driver - 1].value, value, 0.005);
}

TEST(Ratings, GiveThePublishedValuesAndErrorsWithThePrior) {
  const std::vector<Repeated> races = nascar_races(kDrivers);
  if (races.empty()) GTEST_SKIP() << "../shared/ratings is not here";
  const std::vector<Rating> ratings = rate(races, kDrivers, 0);
  const std::vector<std::pair<double, double>> last_four{
      {-2.171065, 1.812994}, {-1.744754, 1.855365}, {-1.590764, 1.881708}, {-1.768629, 1.904871}};
  for (std::size_t i = 0; i < last_four.size(); ++i) {
    EXPECT_NEAR(ratings[83 + i].value, last_four[i].first, 1e-5);
    EXPECT_NEAR(ratings[83 + i].model_error, last_four[i].second, 1e-5);
  }
}

double uniform(sim::Dice& dice) { return (static_cast<double>(dice.next() >> 11) + 0.5) / (1ULL << 53); }

// Each contestant lasts an exponential time, which gives exactly the model's rankings. Those that fall within one
// `tick` share a place.
Ranking draw_ranking(const std::vector<Item>& contestants, const std::vector<double>& truth, double tick,
                     sim::Dice& dice) {
  std::vector<std::pair<double, Item>> times;
  times.reserve(contestants.size());
  for (const Item item : contestants)
    times.emplace_back(std::floor(-std::log(uniform(dice)) / std::exp(truth[item]) / tick), item);
  std::ranges::sort(times);
  Ranking ranking;
  for (std::size_t i = 0; i < times.size(); ++i) {
    ranking.push_back({.item = times[i].second, .is_tied = i > 0 && times[i].first == times[i - 1].first});
  }
  return ranking;
}

// The share of intervals that hold the truth, over tournaments of 60 matches between four bots and four wild slimes.
double coverage(double tick, std::optional<Item> zero) {
  const std::vector<double> truth{0, 1, 0.4, -0.6, -0.8};  // Both the first and the mean are 0.
  sim::Dice dice(7);
  int covered = 0;
  constexpr int kTournaments = 250;
  for (int tournament = 0; tournament < kTournaments; ++tournament) {
    std::vector<Repeated> matches(60, {{}, 1});
    for (Repeated& match : matches) match.first = draw_ranking({0, 0, 0, 0, 1, 2, 3, 4}, truth, tick, dice);
    const std::vector<Rating> ratings = rate(matches, truth.size(), zero);
    for (Item item = 1; item <= 4; ++item) {
      const Interval interval = ratings[item].interval();
      covered += interval.low <= truth[item] && truth[item] <= interval.high ? 1 : 0;
    }
  }
  return covered / (4.0 * kTournaments);
}

TEST(Ratings, IntervalsCoverTheTruth95TimesIn100) { EXPECT_NEAR(coverage(1e-9, 0), 0.955, 0.02); }
TEST(Ratings, IntervalsAroundTheMeanCoverItWithManySharedPlaces) {
  EXPECT_NEAR(coverage(0.1, std::nullopt), 0.955, 0.02);
}

TEST(Ratings, ASharedPlaceFavoursNeither) {
  const std::vector<Repeated> matches{{{{.item = 0}, {.item = 1, .is_tied = true}, {.item = 2}}, 5},
                                      {{{.item = 2}, {.item = 0}, {.item = 1, .is_tied = true}}, 2}};
  const std::vector<Rating> ratings = rate(matches, 3, 2);
  EXPECT_NEAR(ratings[0].value, ratings[1].value, 1e-9);
  EXPECT_GT(ratings[0].value, 0);
  EXPECT_EQ(head_to_head(matches, 3), (std::vector<std::vector<double>>{{0, 3.5, 5}, {3.5, 0, 5}, {2, 2, 0}}));
}

TEST(Ratings, ARunOfOneItemCountsAsItsMembersDo) {
  const Placed wild{.item = 0};
  const Placed bot{.item = 1};
  const Rating apart = rate(std::vector<Repeated>{{{wild, wild, bot, wild, wild, wild}, 9}}, 2, 0)[1];
  const Rating joined = rate(std::vector<Repeated>{{{{.count = 2}, bot, {.count = 3}}, 9}}, 2, 0)[1];
  EXPECT_NEAR(apart.value, joined.value, 1e-9);
  EXPECT_NEAR(apart.model_error, joined.model_error, 1e-9);
}

TEST(Ratings, StayFiniteForTheUnbeatenAndTheUnconnected) {
  const std::vector<Repeated> matches{{{{.item = 0}, {.item = 1}}, 1'000'000}, {{{.item = 2}, {.item = 3}}, 1}};
  const std::vector<Rating> ratings = rate(matches, 4, std::nullopt);
  EXPECT_GT(ratings[0].value - ratings[1].value, 10);
  for (const Rating& rating : ratings) EXPECT_LT(std::abs(rating.interval().high), 200);
}

TEST(WinRates, HaveWilsonsInterval) {
  EXPECT_NEAR(share_interval(10, 100).low, 0.0552, 1e-4);
  EXPECT_NEAR(share_interval(10, 100).high, 0.1744, 1e-4);
  EXPECT_EQ(share_interval(0, 20).low, 0);
  EXPECT_NEAR(share_interval(0, 20).high, 0.1611, 1e-4);
}

std::map<v1::Comparison::Verdict, int> verdicts_of_400(int percent_ahead) {
  sim::Dice dice(percent_ahead);
  std::map<v1::Comparison::Verdict, int> verdicts;
  for (int run = 0; run < 400; ++run) {
    PairTest test;
    for (std::uint64_t pair = 0; !test.is_decided(); ++pair) {
      test.add_half(pair, dice.percent(percent_ahead) ? 3 : -3);
      test.add_half(pair, 1);
    }
    ++verdicts[test.result().verdict()];
  }
  return verdicts;
}

TEST(PairTest, SeldomTellsEqualBotsApart) { EXPECT_GE(verdicts_of_400(50)[v1::Comparison::EVEN], 372); }

TEST(PairTest, FindsASlightEdgeEitherWay) {
  EXPECT_GE(verdicts_of_400(55)[v1::Comparison::FIRST], 372);
  EXPECT_GE(verdicts_of_400(45)[v1::Comparison::SECOND], 372);
}

TEST(PairTest, EndsForBotsThatAlwaysTieAndJudgesPairsInOrder) {
  PairTest test;
  for (std::uint64_t half = 4000; half-- > 1;) test.add_half(half / 2, 0);
  EXPECT_EQ(test.result().pairs(), 0);
  test.add_half(0, 0);
  EXPECT_EQ(test.result().verdict(), v1::Comparison::EVEN);
  EXPECT_EQ(test.result().pairs(), 597);
}

}  // namespace
}  // namespace slime::runner
