// Bodies.
#pragma once

#include "client/sdl/draw/view.hpp"

namespace slime::client {

constexpr int kPlainHearts = 3;  // A slime with more is drawn larger.

// A body as it looks in this frame.
struct Figure {
  const v1::Body* body;
  Spot spot;
  Image picture;
  Brush brush;
  Point feet;  // On the ground.
  int lift;    // How far above it.

  // A body between two rows is drawn with the nearer, whose ground would otherwise cover it.
  int row() const { return static_cast<int>(std::ceil(spot.y - 1e-6)); }
  Point crown() const { return feet - Point{0, picture.height() + lift}; }
};

// Those on these tiles that are in view, in the order in which they are drawn.
std::vector<Figure> figures_in(const View& view, Rect tiles);

void draw_figure(const View& view, const Figure& figure);
// Faintly, through whatever stands before it.
void draw_ghost(const View& view, const Figure& figure);

}  // namespace slime::client
