// The lie of the land, as far as showing it takes.
#pragma once

#include "client/sdl/geometry.hpp"
#include "proto/codec/mirror.hpp"

namespace slime::client {

template <class Placed>
Point tile_of(const Placed& placed) {
  return {static_cast<int>(placed.x()), static_cast<int>(placed.y())};
}

Point offset_of(v1::Direction direction);
// The level of the ground with its blocks.
int surface_level(const codec::Mirror& mirror, Point tile);
Spot spot_on(const codec::Mirror& mirror, Point tile);
// The server alone decides whether a step is taken. This guess only says whether to begin showing one.
bool looks_open(const codec::Mirror& mirror, Point from, v1::Direction direction);
bool is_inside(const v1::Ring& ring, Point tile);

}  // namespace slime::client
