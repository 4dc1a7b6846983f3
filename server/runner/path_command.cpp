// Runs the creatures' own A* over a Moving AI scenario file.
#include <fmt/format.h>

#include <cmath>
#include <ctime>
#include <numbers>

#include "common/program.hpp"
#include "server/ai/path_finder.hpp"
#include "server/content/maps/drawn.hpp"
#include "server/content/maps/moving_ai.hpp"
#include "server/runner/commands.hpp"
#include "server/runner/descriptor.hpp"

namespace slime::runner {
namespace {

constexpr double kLengthTolerance = 0.01;  // Some scenario files round to two decimals.

double path_length(sim::Point start, std::span<const sim::Point> path) {
  double length = 0;
  for (auto at = path.rbegin(); at != path.rend(); start = *at++) {
    length += steps_between(start, *at) == 1 ? 1 : std::numbers::sqrt2;
  }
  return length;
}

}  // namespace

int check_paths(const std::string& map_file, const std::string& scenario_file) {
  content::DrawnMap map = content::read_drawn_map({.ground = content::read_moving_ai_map(map_file)});
  const sim::Terrain terrain(std::make_shared<sim::Layout>(std::move(map.layout)), 0);
  const std::vector<content::PathQuery> queries = content::read_moving_ai_scenarios(scenario_file, terrain.bounds());
  ai::PathFinder finder(terrain.bounds());
  std::vector<sim::Point> path;
  int mismatches = 0;
  const std::clock_t started = std::clock();
  for (const content::PathQuery& query : queries) {
    const bool is_found = finder.find(terrain, query.start, query.goal, sim::kAllWaysMask, INT32_MAX, path).is_found;
    if (!is_found || std::abs(path_length(query.start, path) - query.length) > kLengthTolerance) ++mismatches;
  }
  const double cpu_us = 1e6 * static_cast<double>(std::clock() - started) / CLOCKS_PER_SEC;
  print_result(fmt::format("{{\"queries\": {}, \"mismatches\": {}, \"cpu_us_per_query\": {:.2f}}}\n", queries.size(),
                           mismatches, cpu_us / static_cast<double>(queries.size())));
  return mismatches == 0 ? kExitDone : kExitFailed;
}

}  // namespace slime::runner
