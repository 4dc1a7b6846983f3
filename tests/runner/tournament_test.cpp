#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "server/runner/play/discipline.hpp"
#include "server/runner/play/settings.hpp"
#include "server/runner/play/shard.hpp"
#include "server/runner/results/summary.hpp"

namespace slime::runner {
namespace {

TEST(Seating, IsEvenAfterEveryMatchAndMixesEveryone) {
  for (const auto& [entered, seats] : {std::pair(25, 16), std::pair(6, 2), std::pair(12, 8), std::pair(3, 1)}) {
    const Settings settings{
        .entrants = std::vector<Entrant>(entered), .seats = static_cast<std::size_t>(seats), .seed = 3};
    std::vector<int> played(entered);
    std::set<std::size_t> met_by_first{0};
    for (std::uint64_t match = 0; match < 200; ++match) {
      const std::vector<std::size_t> seated = seating(settings, match);
      ASSERT_EQ(std::set(seated.begin(), seated.end()).size(), seats);
      for (const std::size_t entrant : seated) ++played[entrant];
      ASSERT_LE(std::ranges::max(played) - std::ranges::min(played), 1);
      if (std::ranges::count(seated, 0) > 0) met_by_first.insert(seated.begin(), seated.end());
    }
    EXPECT_EQ(met_by_first.size(), seats == 1 ? 1 : entered);
  }
}

TEST(Seating, APairSharesASeedAndSwapsTheFirstTwoSeats) {
  const Settings settings{.entrants = std::vector<Entrant>(3), .seats = 3, .compare = true};
  EXPECT_THAT(seating(settings, 4), testing::ElementsAre(0, 1, 2));
  EXPECT_THAT(seating(settings, 5), testing::ElementsAre(1, 0, 2));
  EXPECT_EQ(match_seed(settings, 4), match_seed(settings, 5));
  EXPECT_NE(match_seed(settings, 5), match_seed(settings, 6));
}

TEST(Shard, CountedFromZeroOrOneEachMatchIsInExactlyOne) {
  for (const auto& names : {std::array{"0/3", "1/3", "2/3"}, std::array{"1/3", "2/3", "3/3"}}) {
    for (std::uint64_t match = 0; match < 10; ++match) {
      EXPECT_EQ(std::ranges::count_if(names, [&](const char* name) { return parse_shard(name).holds(match); }), 1);
      std::uint64_t before = 0;
      for (const char* name : names) before += parse_shard(name).count_among(match);
      EXPECT_EQ(before, match);
    }
  }
}

v1::SeatRecord& add_seat(v1::MatchRecord& record, const std::string& name, int place, int tied = 0) {
  v1::SeatRecord& seat = *record.add_seats();
  seat.set_name(name);
  seat.set_place(place);
  seat.set_tied(tied);
  return seat;
}

TEST(Tally, FillsTheOtherPlacesWithWildSlimes) {
  v1::MatchRecord record;
  record.set_contestants(10);
  add_seat(record, "a", 9);
  add_seat(record, "b", 3, 3);
  add_seat(record, "c", 3, 3);
  Tally tally;
  tally.add(record);
  const Item wild = 3;
  EXPECT_EQ(tally.rankings.begin()->first,
            (Ranking{{2, wild}, {1, 1}, {1, 2, true}, {2, wild, true}, {2, wild}, {1, 0}, {1, wild}}));
}

TEST(Tally, ADrawIsNoWinAndTheMedianLiesBetweenTheMiddleTwo) {
  Tally tally;
  for (const int ticks : {100, 20, 9000, 50}) {
    v1::MatchRecord record;
    record.set_contestants(2);
    record.set_ticks(ticks);
    record.set_ending(ticks == 20 ? v1::Results::DRAWN : v1::Results::WON);
    add_seat(record, "a", 1, ticks == 20 ? 1 : 0);
    add_seat(record, "b", ticks == 20 ? 1 : 2, ticks == 20 ? 1 : 0);
    tally.add(record);
  }
  const v1::Summary summary = summarise(tally).summary();
  EXPECT_EQ(summary.draws(), 1);
  EXPECT_EQ(summary.median_match_seconds(), 3.75);
  EXPECT_EQ(summary.standings(0).wins(), 3);
  EXPECT_EQ(summary.standings(1).wins(), 0);
  EXPECT_EQ(summary.standings(1).mean_place(), 1.75);
}

TEST(Discipline, RetiresOnlyAfterFiveBadMatchesRunning) {
  Discipline discipline({});
  for (const char match : std::string("xxxx.xxx-xx")) {  // A fault, a clean match, or one that it sat out.
    EXPECT_TRUE(discipline.retired().empty());
    v1::MatchRecord record;
    v1::SeatRecord& seat = add_seat(record, match == '-' ? "other" : "shaky", 1);
    if (match == 'x') seat.mutable_fault();
    discipline.judge(record);
  }
  EXPECT_EQ(discipline.retired(), Names{"shaky"});
}

}  // namespace
}  // namespace slime::runner
