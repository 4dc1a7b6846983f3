#include "server/runner/play/describe.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "server/content/preset.hpp"
#include "server/runner/results/record.hpp"
#include "server/sim/rules.hpp"

namespace slime::runner {
namespace {

void describe_seats(const match::Setup& setup, const sim::Outcome& outcome, v1::MatchRecord& record) {
  for (const match::Seat& seat : setup.seats) record.add_seats()->set_name(seat.name);
  for (const sim::Finisher& finisher : outcome.finishers) {
    if (!finisher.seat) continue;
    v1::SeatRecord& seat = *record.mutable_seats(static_cast<int>(sim::number(*finisher.seat)));
    seat.set_place(finisher.place);
    seat.set_tied(std::ranges::equal_range(outcome.finishers, finisher.place, {}, &sim::Finisher::place).size() - 1);
    seat.set_survived_ticks(finisher.survived_ticks);
    seat.set_cause(static_cast<v1::Cause>(finisher.cause));
    seat.set_duels_won(finisher.duels_won);
  }
}

void describe_wild(const sim::Rules& rules, const sim::Outcome& outcome, v1::MatchRecord& record) {
  v1::WildRecord& wild = *record.mutable_wild();
  for (const sim::AttackTable& odds : rules.duels.tables) {
    wild.add_tables()->set_odds(fmt::format("{}:{}:{}", odds[0], odds[1], odds[2]));
  }
  std::array<std::uint64_t, v1::Cause_ARRAYSIZE> causes{};
  for (const sim::Finisher& finisher : outcome.finishers) {
    if (finisher.seat) continue;
    wild.set_place_sum(wild.place_sum() + finisher.place);
    ++causes[sim::number(finisher.cause)];
    if (finisher.cause != sim::Cause::None) add_at(*wild.mutable_fallen(), period_of(finisher.survived_ticks), 1);
    v1::TableRecord& table = *wild.mutable_tables(*finisher.table);
    table.set_dealt(table.dealt() + 1);
    table.set_wins(table.wins() + (is_win(record.ending(), finisher.place) ? 1 : 0));
    table.set_duels_won(table.duels_won() + finisher.duels_won);
  }
  for (int cause = 0; cause < v1::Cause_ARRAYSIZE; ++cause) {
    add_eliminations(static_cast<v1::Cause>(cause), causes[cause], *wild.mutable_eliminations());
  }
}

// One who left fell nowhere.
void describe_falls(const sim::Outcome& outcome, v1::MatchRecord& record) {
  record.set_width(outcome.width);
  record.set_height(outcome.height);
  record.mutable_falls()->Reserve(static_cast<int>(outcome.finishers.size()));
  const std::uint32_t side = fall_cell_side(outcome.width, outcome.height);
  for (const sim::Finisher& finisher : outcome.finishers) {
    if (finisher.cause == sim::Cause::None || finisher.cause == sim::Cause::Left) continue;
    const std::uint32_t x = std::clamp<int>(finisher.at.x, 0, outcome.width - 1);
    const std::uint32_t y = std::clamp<int>(finisher.at.y, 0, outcome.height - 1);
    record.add_falls(y / side * kFallGridSide + x / side);
  }
}

}  // namespace

void describe_match(const match::Match& match, v1::MatchRecord& record) {
  const sim::Outcome outcome = match.outcome();
  const sim::Rules& rules = *match.setup().preset->rules;
  record.set_hash(hash_text(match.hash()));
  record.set_ending(static_cast<v1::Results::Ending>(outcome.ending));
  record.set_ticks(outcome.ticks);
  record.set_actions(match.actions());
  record.set_contestants(outcome.finishers.size());
  describe_seats(match.setup(), outcome, record);
  if (outcome.finishers.size() > match.setup().seats.size()) describe_wild(rules, outcome, record);
  describe_falls(outcome, record);
  if (outcome.story_level == 0) return;
  record.set_story_level(outcome.story_level);
  record.set_story_attempts(outcome.story_attempts);
}

}  // namespace slime::runner
