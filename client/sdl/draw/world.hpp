// The world, with all who are in it.
#pragma once

#include <optional>

#include "client/sdl/draw/kit.hpp"

namespace slime::client {

struct Shot {
  Spot camera;
  bool may_shake = false;
  bool lights_duels = true;
  std::optional<Point> target;  // The tile that the player would build on.
  // For designers: states, paths, and the reach mask of the tile at this pixel.
  std::optional<Point> overlay_at;
};

// Fills the pen's image. Its cost follows the size of that image, and not the arena's.
void draw_world(const Pen& pen, const Scene& scene, const Shot& shot);

}  // namespace slime::client
