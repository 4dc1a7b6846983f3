// A look at the world: what is drawn where.
#pragma once

#include "client/sdl/art/theme.hpp"
#include "client/sdl/draw/kit.hpp"

namespace slime::client {

struct View : Pen {
  const Scene& scene;
  const Theme& theme;
  Spot camera;
  Point origin;  // The pixel of the whole world's picture that lies at the image's corner.

  Point middle_of(Spot spot) const { return project(spot) - origin; }
  Point feet_at(Spot spot) const { return middle_of(spot) + Point{0, 5}; }
  // The top of a tile and its blocks.
  Rect top_of(Point tile) const {
    const Point corner = middle_of(spot_on(scene.mirror(), tile)) - Point{kTilePixels, kTilePixels} / 2;
    return {corner.x, corner.y, kTilePixels, kTilePixels};
  }
  bool shows(Spot spot) const { return image.bounds().inset(-2 * kTilePixels).contains(middle_of(spot)); }
};

}  // namespace slime::client
