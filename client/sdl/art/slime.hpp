// Slimes are painted at the size that they have just now, so that they squash and grow without ragged pixels.
#pragma once

#include <string_view>

#include "client/sdl/art/image.hpp"

namespace slime::client {

struct SlimePose {
  Point size{15, 12};
  Color color = kLime;
  std::string_view face = "face_calm";
  Point gaze;          // Each of -1, 0 or 1.
  Color headband = 0;  // Players wear one.
};

Image paint_slime(const SlimePose& pose);

}  // namespace slime::client
