// The whole arena in a corner of the screen.
#pragma once

#include "client/sdl/draw/kit.hpp"

namespace slime::client {

constexpr int kMinimapPixels = 66;

class Minimap {
 public:
  // It fits in a square of kMinimapPixels. Gives the area that it took.
  Rect draw(const Pen& pen, const Scene& scene, Spot camera, Point top_right);

 private:
  void paint(const Scene& scene);

  Image land_;
  double pixels_per_tile_ = 1;
  std::uint64_t painted_for_ = 0;  // A scene's serial.
};

}  // namespace slime::client
