// The signs that hang over bodies.
#pragma once

#include "client/sdl/draw/figure.hpp"

namespace slime::client {

// The tiles that a creature can move to next.
void draw_moves(const View& view, const Figure& figure);
// Names, throws, hearts and moods. Where two rows of throws would overlap, the one nearer the camera is shown.
void draw_signs(const View& view, const std::vector<Figure>& figures);

}  // namespace slime::client
