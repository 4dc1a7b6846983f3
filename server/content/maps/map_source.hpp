// Where a preset's maps come from: a drawing, or the generator.
#pragma once

#include <vector>

#include "common/settings/fields.hpp"
#include "server/sim/rules.hpp"

namespace slime::content {

struct MapSource {
  sim::Theme theme = sim::Theme::Meadow;

  int width = sim::kAuto;
  int height = sim::kAuto;
  int tiles_per_contestant = 0;
  int obstacle_percent = 0;
  int hazard_percent = 0;

  Drawing ground;
  Drawing heights;
  Drawing walls;
  std::vector<std::vector<int>> routes;  // Each is x, y, x, y...
  std::string routes_origin;

  bool is_drawn() const { return !ground.text.empty(); }
};

}  // namespace slime::content
