// What each theme's ground looks like.
#pragma once

#include "server/content/maps/map_source.hpp"
#include "server/sim/layout.hpp"
#include "server/sim/random.hpp"

namespace slime::content {

// Paints the layout's theme over bare floor. Returns whether it may have left dead ends or cut-off ground.
bool paint_theme(sim::Layout& layout, const MapSource& source, sim::Dice& dice);

}  // namespace slime::content
