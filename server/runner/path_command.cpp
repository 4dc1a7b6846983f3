// Runs the creatures' own A* over a Moving AI scenario file.

#include <cmath>
#include <numbers>

#include "common/cpu_time.hpp"
#include "common/json.hpp"
#include "common/program.hpp"
#include "server/ai/path_finder.hpp"
#include "server/content/maps/drawn.hpp"
#include "server/content/maps/moving_ai.hpp"
#include "server/runner/commands.hpp"
#include "server/runner/output.hpp"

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
  const std::chrono::nanoseconds started = thread_cpu_time();
  for (const content::PathQuery& query : queries) {
    const bool is_found = finder.find(terrain, query.start, query.goal, sim::kAllWaysMask, INT32_MAX, path).is_found;
    if (!is_found || std::abs(path_length(query.start, path) - query.length) > kLengthTolerance) ++mismatches;
  }
  const std::chrono::duration<double, std::micro> each =
      (thread_cpu_time() - started) / static_cast<double>(queries.size());
  print_result(
      json_object({{"queries", std::ssize(queries)}, {"mismatches", mismatches}, {"cpu_us_per_query", each.count()}}) +
      "\n");
  return mismatches == 0 ? kExitDone : kExitFailed;
}

}  // namespace slime::runner
