#include "server/runner/play/check.hpp"

#include <fmt/format.h>

#include "server/runner/play/referee.hpp"

namespace slime::runner {

int check_bots(const Settings& settings) {
  constexpr sim::Tick kTrialTicks = 10 * sim::kTicksPerSecond;
  Settings trial{
      .preset = settings.preset, .seats = 1, .matches = 1, .seed = ~settings.seed, .limits = settings.limits};
  Names checked;
  int failed = 0;
  for (const Entrant& entrant : settings.entrants) {
    if (!entrant.is_external() || !checked.insert(entrant.name).second) continue;
    trial.entrants = {entrant};
    const Played played = Referee(trial, {.ticks = kTrialTicks}).play(0, {});
    const v1::SeatRecord& seat = played.record.seats(0);
    if (!seat.has_fault()) continue;
    fmt::print(stderr, "Check: {} {}.\n", entrant.name, seat.fault().text());
    ++failed;
  }
  fmt::print(stderr, "{} of {} bots passed the check.\n", checked.size() - failed, checked.size());
  return failed;
}

}  // namespace slime::runner
