#include "server/runner/results/tally.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

#include "server/runner/entrant.hpp"
#include "server/sim/random.hpp"

namespace slime::runner {
namespace {

constexpr int kFaultsToList = 5;

Row& row_of(Tally& tally, std::string_view name) {
  const auto found = tally.rows.find(name);
  if (found != tally.rows.end()) return found->second;
  return tally.rows.emplace(name, Row{.item = static_cast<Item>(tally.rows.size())}).first->second;
}

void cite(const v1::MatchRecord& record, const v1::SeatRecord& seat, v1::Report::Match& citation) {
  citation.Clear();
  citation.set_match(record.match());
  citation.set_place(seat.place());
  citation.set_rerun(record.rerun());
  if (seat.has_fault()) *citation.mutable_fault() = seat.fault();
}

// Among equals, the earliest match is the one to show.
void note_extremes(const v1::MatchRecord& record, const v1::SeatRecord& seat, v1::Report::Detail& detail) {
  const v1::Report::Match& best = detail.best();
  const v1::Report::Match& worst = detail.worst();
  if (!detail.has_best() || std::pair(seat.place(), record.match()) < std::pair(best.place(), best.match())) {
    cite(record, seat, *detail.mutable_best());
  }
  if (!detail.has_worst() || std::pair(worst.place(), record.match()) < std::pair(seat.place(), worst.match())) {
    cite(record, seat, *detail.mutable_worst());
  }
}

void note_fault(const v1::MatchRecord& record, const v1::SeatRecord& seat, Row& row) {
  v1::Standing& standing = row.standing;
  if (seat.fault().kind() == v1::BotFault::CRASH) standing.set_crashes(standing.crashes() + 1);
  if (seat.fault().kind() == v1::BotFault::TIMEOUT) standing.set_timeouts(standing.timeouts() + 1);
  auto& faults = *row.detail.mutable_faults();
  cite(record, seat, *faults.Add());
  std::stable_sort(faults.pointer_begin(), faults.pointer_end(),
                   [](const auto* a, const auto* b) { return a->match() < b->match(); });
  if (faults.size() > kFaultsToList) faults.RemoveLast();
}

void add_seat(const v1::MatchRecord& record, const v1::SeatRecord& seat, Row& row) {
  v1::Standing& standing = row.standing;
  standing.set_seats(standing.seats() + 1);
  standing.set_wins(standing.wins() + (is_win(record.ending(), seat.place()) ? 1 : 0));
  standing.set_duels_won(standing.duels_won() + seat.duels_won());
  standing.set_turns(standing.turns() + seat.turns());
  add_eliminations(seat.cause(), 1, *standing.mutable_eliminations());
  row.place_sum += seat.place();
  if (seat.cause() != v1::NO_CAUSE) add_at(*row.detail.mutable_fallen(), period_of(seat.survived_ticks()), 1);
  if (seat.fault().kind() == v1::BotFault::RETIRED) return standing.set_retired(true);
  note_extremes(record, seat, row.detail);
  if (seat.has_fault()) note_fault(record, seat, row);
}

void add_wild(const v1::MatchRecord& record, Tally& tally) {
  const v1::WildRecord& wild = record.wild();
  Row& row = row_of(tally, kWildName);
  v1::Standing& standing = row.standing;
  standing.set_seats(standing.seats() + record.contestants() - record.seats_size());
  add_eliminations(wild.eliminations(), *standing.mutable_eliminations());
  row.place_sum += wild.place_sum();
  for (int period = 0; period < wild.fallen_size(); ++period) {
    add_at(*row.detail.mutable_fallen(), period, wild.fallen(period));
  }
  std::size_t index = 0;
  for (const v1::TableRecord& table : wild.tables()) {
    if (index == tally.tables.size()) tally.tables.emplace_back().set_odds(table.odds());
    v1::TableRecord& total = tally.tables[index++];
    total.set_dealt(total.dealt() + table.dealt());
    total.set_wins(total.wins() + table.wins());
    total.set_duels_won(total.duels_won() + table.duels_won());
    standing.set_wins(standing.wins() + table.wins());
    standing.set_duels_won(standing.duels_won() + table.duels_won());
  }
}

// Every place that no seat holds is a wild slime's.
Ranking rank(const v1::MatchRecord& record, Tally& tally) {
  std::vector<const v1::SeatRecord*> seats(record.seats().pointer_begin(), record.seats().pointer_end());
  std::ranges::stable_sort(seats, {}, &v1::SeatRecord::place);
  Ranking ranking;
  std::uint32_t placed = 0;
  std::uint32_t wild_left = record.contestants() - seats.size();
  const auto add_wild_up_to = [&](std::uint32_t place, bool is_tied) {
    const std::uint32_t count = std::min(place - std::min(place, placed), wild_left);
    if (count > 0) ranking.push_back({count, row_of(tally, kWildName).item, is_tied});
    placed += count;
    wild_left -= count;
  };
  for (std::size_t i = 0; i < seats.size(); ++i) {
    const v1::SeatRecord& seat = *seats[i];
    const bool is_tied = i > 0 && seats[i - 1]->place() == seat.place();
    add_wild_up_to(seat.place() - 1, false);
    ranking.push_back({1, row_of(tally, seat.name()).item, is_tied});
    ++placed;
    const bool is_last_in_place = i + 1 == seats.size() || seats[i + 1]->place() != seat.place();
    if (is_last_in_place) add_wild_up_to(seat.place() + seat.tied(), true);
  }
  add_wild_up_to(record.contestants(), false);
  ranking.shrink_to_fit();
  return ranking;
}

void add_to_comparison(const v1::MatchRecord& record, Tally& tally) {
  const int swapped = static_cast<int>(record.match() % 2);
  const v1::SeatRecord& first = record.seats(swapped);
  const v1::SeatRecord& second = record.seats(1 - swapped);
  tally.compared = {first.name(), second.name()};
  tally.comparison.add_half(record.match() / 2, std::int64_t{second.place()} - first.place());
}

}  // namespace

void Tally::add(const v1::MatchRecord& record) {
  if (matches++ == 0) std::tie(preset, seed) = std::tie(record.preset(), record.seed());
  actions += record.actions();
  hash += sim::keyed_hash({.low = record.match()}, std::strtoull(record.hash().c_str(), nullptr, 16));
  ++endings[record.ending()];
  ++lengths[record.ticks()];
  for (const v1::SeatRecord& seat : record.seats()) add_seat(record, seat, row_of(*this, seat.name()));
  if (record.contestants() > static_cast<std::uint32_t>(record.seats_size())) add_wild(record, *this);
  if (!record.seats().empty()) ++rankings[rank(record, *this)];
  for (const std::uint32_t cell : record.falls()) ++falls[cell];
  width = std::max(width, record.width());
  height = std::max(height, record.height());
  if (record.ending() == v1::Results::STORY_LOST) add_at(lost_in_level, std::max(record.story_level(), 1U) - 1, 1);
  story_attempts += record.story_attempts();
  if (record.compare()) add_to_comparison(record, *this);
}

}  // namespace slime::runner
