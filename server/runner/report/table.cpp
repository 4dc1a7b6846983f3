#include "server/runner/report/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "common/words.hpp"
#include "server/runner/results/record.hpp"

namespace slime::runner {
namespace {

using Cells = std::vector<std::string>;

std::string counted(std::uint64_t count, std::string_view one, std::string_view many) {
  return fmt::format("{} {}", count, count == 1 ? one : many);
}

std::string percent(std::uint64_t part, std::uint64_t whole) {
  return fmt::format("{:.1f}%", 100 * static_cast<double>(part) / static_cast<double>(whole));
}

std::string faults_of(const v1::Standing& standing) {
  Cells faults;
  if (standing.crashes() > 0) faults.push_back(counted(standing.crashes(), "crash", "crashes"));
  if (standing.timeouts() > 0) faults.push_back(counted(standing.timeouts(), "timeout", "timeouts"));
  if (standing.retired()) faults.emplace_back("retired");
  return fmt::to_string(fmt::join(faults, ", "));
}

Cells cells_of(const v1::Standing& standing) {
  const double margin = standing.rating_high() - standing.rating();
  return {standing.name(),
          fmt::format("{:+.2f}", standing.rating()),
          margin > 0 ? fmt::format("{:.2f}", margin) : "",
          std::to_string(standing.seats()),
          std::to_string(standing.wins()),
          percent(standing.wins(), standing.seats()),
          fmt::format("{:.1f}-{:.1f}", 100 * standing.win_rate_low(), 100 * standing.win_rate_high()),
          fmt::format("{:.1f}", standing.mean_place()),
          faults_of(standing)};
}

// The first column is set left and the last is free text. The numbers between are set right.
std::string lay_out(const std::vector<Cells>& rows) {
  std::vector<std::size_t> widths(rows[0].size());
  for (const Cells& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
  }
  std::string text;
  for (const Cells& row : rows) {
    text += fmt::format("{:<{}}", row.front(), widths.front());
    for (std::size_t i = 1; i + 1 < row.size(); ++i) text += fmt::format("  {:>{}}", row[i], widths[i]);
    text += row.back().empty() ? "\n" : "  " + row.back() + "\n";
  }
  return text;
}

std::string eliminations_line(const v1::Eliminations& eliminations) {
  std::vector<std::pair<std::uint64_t, std::string>> causes;
  std::uint64_t total = 0;
  for (int number = v1::DUEL; number <= v1::Cause_MAX; ++number) {
    const std::uint64_t count = count_eliminations(eliminations, static_cast<v1::Cause>(number));
    if (count > 0) causes.emplace_back(count, plain_word(v1::Cause_Name(number)));
    total += count;
  }
  std::ranges::sort(causes, std::greater());
  Cells shares;
  for (const auto& [count, cause] : causes) shares.push_back(cause + " " + percent(count, total));
  return total == 0 ? "" : fmt::format("Eliminations: {}\n", fmt::join(shares, ", "));
}

std::string story_line(const v1::StorySummary& story) {
  std::string line = fmt::format("Story: {} finished ({}), {} lost", story.finished(),
                                 percent(story.finished(), story.finished() + story.lost()), story.lost());
  for (int level = 0; level < story.lost_in_level_size(); ++level) {
    line += fmt::format("{} {} in level {}", level == 0 ? ":" : ",", story.lost_in_level(level), level + 1);
  }
  return fmt::format("{}; {} attempts at levels in all\n", line, story.attempts());
}

std::string verdict_line(const v1::Comparison& result) {
  const std::string score =
      fmt::format("Of {}, {} was ahead in {} and {} in {}.", counted(result.pairs(), "pair", "pairs"), result.first(),
                  result.first_ahead(), result.second(), result.second_ahead());
  switch (result.verdict()) {
    case v1::Comparison::FIRST: return fmt::format("{} is better. {}\n", result.first(), score);
    case v1::Comparison::SECOND: return fmt::format("{} is better. {}\n", result.second(), score);
    case v1::Comparison::EVEN: return fmt::format("They are about even. {}\n", score);
    default: return fmt::format("It is not yet known which is better. {}\n", score);
  }
}

}  // namespace

std::string format_table(const v1::Summary& summary) {
  if (summary.matches() == 0) return "No match was played.\n";
  std::vector<Cells> rows{{"name", "rating", "+/-", "seats", "wins", "win rate", "95%", "mean place", ""}};
  std::ranges::transform(summary.standings(), std::back_inserter(rows), cells_of);
  std::string text =
      fmt::format("{} of {}: median length {:.1f} s, {}\n\n{}\n", counted(summary.matches(), "match", "matches"),
                  in_quotes(summary.preset()), summary.median_match_seconds(),
                  counted(summary.draws(), "draw", "draws"), lay_out(rows));
  text += eliminations_line(summary.eliminations());
  if (summary.has_story()) text += story_line(summary.story());
  if (summary.has_comparison()) text += verdict_line(summary.comparison());
  text += fmt::format("Seed {}, hash {}, {} actions", summary.seed(), summary.hash(), summary.actions());
  if (summary.actions_per_cpu_second() > 0) {
    text += fmt::format(" ({:.1f} million a CPU second)", summary.actions_per_cpu_second() / 1e6);
  }
  return text + "\n";
}

}  // namespace slime::runner
