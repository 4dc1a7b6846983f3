#include "server/runner/results/summary.hpp"

#include <algorithm>
#include <numeric>

#include "server/runner/entrant.hpp"
#include "server/runner/stats/interval.hpp"

namespace slime::runner {
namespace {

double median_seconds(const Tally& tally) {
  const auto nth = [&](std::uint64_t skipped) -> double {
    for (const auto& [ticks, matches] : tally.lengths) {
      if (skipped < matches) return ticks;
      skipped -= matches;
    }
    return 0;
  };
  return (nth((tally.matches - 1) / 2) + nth(tally.matches / 2)) / (2 * sim::kTicksPerSecond);
}

// With the items numbered by name, and not as they first came, so that the order of the matches changes no digit.
std::vector<Repeated> rankings_by_name(const Tally& tally) {
  std::vector<Item> renumbered(tally.rows.size());
  Item next = 0;
  for (const auto& [name, row] : tally.rows) renumbered[row.item] = next++;
  std::vector<Repeated> rankings(tally.rankings.begin(), tally.rankings.end());
  for (auto& [ranking, times] : rankings) {
    for (Placed& placed : ranking) placed.item = renumbered[placed.item];
  }
  std::ranges::sort(rankings);
  return rankings;
}

v1::Standing complete_standing(const std::string& name, const Row& row, const Rating& rating) {
  v1::Standing standing = row.standing;
  const auto seats = static_cast<double>(standing.seats());
  standing.set_name(name);
  standing.set_mean_place(static_cast<double>(row.place_sum) / seats);
  const Interval win_rate = share_interval(standing.wins(), standing.seats());
  standing.set_win_rate(static_cast<double>(standing.wins()) / seats);
  standing.set_win_rate_low(win_rate.low);
  standing.set_win_rate_high(win_rate.high);
  standing.set_rating(rating.value);
  standing.set_rating_low(rating.interval().low);
  standing.set_rating_high(rating.interval().high);
  return standing;
}

void add_standings(const Tally& tally, v1::Report& report) {
  const std::size_t items = tally.rows.size();
  const auto wild = tally.rows.find(kWildName);
  std::optional<Item> zero;
  if (wild != tally.rows.end()) zero = std::distance(tally.rows.begin(), wild);
  const std::vector<Repeated> rankings = rankings_by_name(tally);
  const std::vector<Rating> ratings = rate(rankings, items, zero);
  const std::vector<std::vector<double>> ahead = head_to_head(rankings, items);

  std::vector<std::size_t> order(items);
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [&](std::size_t item) { return ratings[item].value; });
  v1::Summary& summary = *report.mutable_summary();
  summary.set_rating_zero(zero ? std::string(kWildName) : "mean");
  summary.mutable_eliminations();
  for (const std::size_t item : order) {
    const auto& [name, row] = *std::next(tally.rows.begin(), static_cast<std::ptrdiff_t>(item));
    *summary.add_standings() = complete_standing(name, row, ratings[item]);
    add_eliminations(row.standing.eliminations(), *summary.mutable_eliminations());
    v1::Report::Detail& detail = *report.add_details() = row.detail;
    for (const std::size_t other : order) detail.add_ahead(ahead[item][other]);
  }
}

void add_story(const Tally& tally, v1::Summary& summary) {
  const std::uint64_t finished = tally.endings[v1::Results::STORY_FINISHED];
  const std::uint64_t lost = tally.endings[v1::Results::STORY_LOST];
  if (finished + lost == 0) return;
  v1::StorySummary& story = *summary.mutable_story();
  story.set_finished(finished);
  story.set_lost(lost);
  story.set_attempts(tally.story_attempts);
  *story.mutable_lost_in_level() = tally.lost_in_level;
}

void add_comparison(const Tally& tally, v1::Summary& summary) {
  if (tally.compared.empty()) return;
  v1::Comparison& comparison = *summary.mutable_comparison() = tally.comparison.result();
  comparison.set_first(tally.compared[0]);
  comparison.set_second(tally.compared[1]);
}

void add_tables(const Tally& tally, v1::Report& report) {
  for (const v1::TableRecord& record : tally.tables) {
    v1::Report::Table& table = *report.add_tables();
    *table.mutable_record() = record;
    const Interval win_rate = share_interval(record.wins(), record.dealt());
    table.set_win_rate_low(win_rate.low);
    table.set_win_rate_high(win_rate.high);
  }
}

void add_falls(const Tally& tally, v1::Report& report) {
  const std::uint64_t side = fall_cell_side(tally.width, tally.height);
  report.mutable_falls()->Assign(tally.falls.begin(), tally.falls.end());
  report.set_columns((tally.width + side - 1) / side);
  report.set_rows((tally.height + side - 1) / side);
}

}  // namespace

v1::Report summarise(const Tally& tally) {
  v1::Report report;
  v1::Summary& summary = *report.mutable_summary();
  summary.set_preset(tally.preset);
  summary.set_seed(tally.seed);
  summary.set_matches(tally.matches);
  summary.set_draws(tally.endings[v1::Results::DRAWN]);
  summary.set_median_match_seconds(median_seconds(tally));
  summary.set_actions(tally.actions);
  summary.set_hash(hash_text(tally.hash));
  add_standings(tally, report);
  add_story(tally, summary);
  add_comparison(tally, summary);
  add_tables(tally, report);
  add_falls(tally, report);
  return report;
}

}  // namespace slime::runner
