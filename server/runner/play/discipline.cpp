#include "server/runner/play/discipline.hpp"

#include <fmt/format.h>

namespace slime::runner {
namespace {

constexpr int kFaultsToTell = 10;

}  // namespace

std::vector<std::string> Discipline::judge(const v1::MatchRecord& record) {
  std::vector<std::string> news;
  Names failed;
  for (const v1::SeatRecord& seat : record.seats()) {
    if (!seat.has_fault() || seat.fault().kind() == v1::BotFault::RETIRED) continue;
    failed.insert(seat.name());
    if (++offenders_[seat.name()].faults > kFaultsToTell) continue;
    news.push_back(fmt::format("Match {}, tick {}: {} {}.", record.match(), seat.fault().tick(), seat.name(),
                               seat.fault().text()));
  }
  for (const v1::SeatRecord& seat : record.seats()) {
    const auto offender = offenders_.find(seat.name());
    if (offender != offenders_.end() && !failed.contains(seat.name())) offender->second.bad_matches_running = 0;
  }
  for (const std::string& name : failed) {
    if (++offenders_[name].bad_matches_running < kFaultsToRetire) continue;
    retired_.insert(name);
    news.push_back(
        fmt::format("{} is retired after {} bad matches running, and forfeits the rest.", name, kFaultsToRetire));
  }
  return news;
}

}  // namespace slime::runner
