// Surfaces that repeat without a seam, each made from a pattern and four colours.
#pragma once

#include <array>

#include "client/sdl/art/image.hpp"

namespace slime::client {

using Ramp = std::array<Color, 4>;  // From dark to light.

constexpr Ramp ramp(Color a, Color b, Color c, Color d) { return {rgb(a), rgb(b), rgb(c), rgb(d)}; }

enum class Pattern {
  Turf,
  Grit,
  Stones,
  Crust,
  Leaves,
  Strata,
  Slabs,
  Bricks,
  Planks,
  Plates,
  Weave,
  Glaze,
  Magma,
  Waves,
  Puffs
};

struct Surface {
  Pattern pattern;
  Ramp colors;
};

constexpr int kTexturePixels = 8 * kTilePixels;

// Magma, waves and puffs move as `phase` goes from 0 to 1, and come round to where they began.
Image paint_texture(const Surface& surface, double phase = 0);

// Smooth noise from 0 to 1 that repeats with the textures. `cell` divides kTexturePixels.
double smooth_noise(int x, int y, int cell, int seed = 0);

}  // namespace slime::client
