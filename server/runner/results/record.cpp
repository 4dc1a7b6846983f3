#include "server/runner/results/record.hpp"

#include <fmt/format.h>

#include "common/words.hpp"
#include "server/runner/entrant.hpp"
#include "server/runner/play/options.hpp"
#include "server/sim/rules.hpp"

namespace slime::runner {
namespace {

constexpr std::uint32_t kMaxStoryLevels = 1000;

const google::protobuf::FieldDescriptor* field_of(v1::Cause cause) {
  return v1::Eliminations::descriptor()->FindFieldByNumber(cause);
}

std::string seat_problem(const v1::SeatRecord& seat, std::uint32_t contestants) {
  if (seat.place() == 0 || std::uint64_t{seat.place()} + seat.tied() > contestants) {
    return fmt::format("the place of {} is not from 1 to 'contestants'", in_quotes(seat.name()));
  }
  return name_problem(seat.name());
}

}  // namespace

std::uint64_t count_eliminations(const v1::Eliminations& eliminations, v1::Cause cause) {
  return v1::Eliminations::GetReflection()->GetUInt64(eliminations, field_of(cause));
}

void add_eliminations(v1::Cause cause, std::uint64_t count, v1::Eliminations& total) {
  if (cause == v1::NO_CAUSE || count == 0) return;
  v1::Eliminations::GetReflection()->SetUInt64(&total, field_of(cause), count_eliminations(total, cause) + count);
}

void add_eliminations(const v1::Eliminations& more, v1::Eliminations& total) {
  for (int number = v1::DUEL; number <= v1::Cause_MAX; ++number) {
    const auto cause = static_cast<v1::Cause>(number);
    add_eliminations(cause, count_eliminations(more, cause), total);
  }
}

std::string hash_text(std::uint64_t hash) { return fmt::format("{:016x}", hash); }

std::string record_problem(const v1::MatchRecord& record) {
  const auto is_off_grid = [](std::uint32_t cell) { return cell >= kFallGridSide * kFallGridSide; };
  const auto seats = static_cast<std::uint32_t>(record.seats_size());
  if (record.version() == 0) return "it has no 'version'";
  if (record.version() > kResultsVersion) return fmt::format("version {} needs a newer release", record.version());
  if (!parse_decimal(record.seed())) return "'seed' is not a whole number";
  if (record.match() >= record.matches() || record.matches() > kMaxMatches) return "'match' is not below 'matches'";
  if (record.contestants() < seats || record.contestants() > sim::kMaxContestants) return "'contestants' is impossible";
  if (record.compare() && seats < 2) return "'compare' needs two seats";
  if (std::ranges::any_of(record.falls(), is_off_grid)) return "'falls' has a cell off the grid";
  if (record.story_level() > kMaxStoryLevels) return "'story_level' is impossible";
  for (const v1::SeatRecord& seat : record.seats()) {
    if (std::string problem = seat_problem(seat, record.contestants()); !problem.empty()) return problem;
  }
  return "";
}

}  // namespace slime::runner
