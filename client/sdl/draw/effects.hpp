// What events look like. Each picture follows from the time since the event, so nothing here has state.
#pragma once

#include "client/sdl/draw/view.hpp"

namespace slime::client {

// The puddle that a slime leaves on the ground.
void draw_stain(const View& view, const Effect& effect);
void draw_effect(const View& view, const Effect& effect);

struct Burst {
  Color color;
  int count;
  int reach;  // In pixels.
  int size = 2;
};

// Bits that fly out and fall as `part` goes from 0 to 1.
void draw_burst(Image& image, Point from, const Burst& burst, double part, std::uint32_t seed);

}  // namespace slime::client
