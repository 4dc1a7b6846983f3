// Maps that people draw as text.
#pragma once

#include <string>
#include <vector>

#include "server/content/maps/map_source.hpp"
#include "server/sim/layout.hpp"

namespace slime::content {

struct DrawnMap {
  sim::Layout layout;
  std::string origin;  // "FILE:LINE:COLUMN: 'map.ground' ", to begin a remark on the whole map with.
  std::vector<std::string> repairs;
};

// Throws InputError, with line and column.
DrawnMap read_drawn_map(const MapSource& source);

}  // namespace slime::content
