// The storm, and whatever else hangs in the air.
#pragma once

#include "client/sdl/draw/view.hpp"

namespace slime::client {

constexpr Color kStormTint = with_alpha(rgb(0x34125c), 150);

void darken_with_storm(const View& view, Rect area);
// Each of these draws one tile's length of a ring.
void draw_storm_front(const View& view, Rect strip);
void draw_next_ring(const View& view, Rect strip);

// Adds a pool of light.
void draw_glow(Image& image, Point middle, int radius, Color color);
// The shaft of light over a shrine.
void draw_beacon(const View& view, Point feet);

// Lightning over those of `tiles` that are in the storm, the theme's drifting specks, and the gloom in the corners.
void draw_sky(const View& view, Rect tiles);
void draw_lightning(Image& image, Point ground, int height, std::uint32_t seed);
// Dims all but a circle. `strength` is from 0 to 256.
void draw_spotlight(Image& image, Point middle, int strength);
// Fades the image's edges into a colour. `strength` is from 0 to 256.
void draw_vignette(Image& image, Color color, int strength);

}  // namespace slime::client
