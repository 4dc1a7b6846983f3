// The designer's overlay on a replay.
#pragma once

#include "client/sdl/draw/figure.hpp"

namespace slime::client {

// Each body's state and path, and the reach mask of the tile under `pointer`, or else of the one at the camera.
void draw_overlay(const View& view, const std::vector<Figure>& figures, Point pointer);

}  // namespace slime::client
