// The Moving AI Lab's grid maps and scenarios: https://movingai.com/benchmarks/formats.html
#pragma once

#include <filesystem>
#include <vector>

#include "common/settings/fields.hpp"
#include "server/sim/geometry.hpp"

namespace slime::content {

// A .map file, redrawn in our own characters with its lines and columns kept. Throws InputError.
Drawing read_moving_ai_map(const std::filesystem::path& path);

struct PathQuery {
  sim::Point start;
  sim::Point goal;
  double length = 0;
};

// A .scen file, whose queries must be for a map with those bounds. Throws InputError.
std::vector<PathQuery> read_moving_ai_scenarios(const std::filesystem::path& path, const sim::Rect& bounds);

}  // namespace slime::content
