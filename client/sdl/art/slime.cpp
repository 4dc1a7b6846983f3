#include "client/sdl/art/slime.hpp"

#include <string>

#include "client/sdl/art/sprites.hpp"

namespace slime::client {
namespace {

constexpr double kWidestAt = 0.7;
constexpr int kLargeFromPixels = 24;  // From this width, there is room for finer features.
constexpr Color kShadowHue = rgb(0x2a2466);

// For `down` from 0 at the crown to 1 at the ground: a dome that tucks in a little underneath.
double half_width(double down) {
  if (down < kWidestAt) return std::sqrt(1 - std::pow(1 - down / kWidestAt, 2));
  return 1 - 0.3 * std::pow((down - kWidestAt) / (1 - kWidestAt), 3);
}

// `across` runs from -1 to 1. The light comes from the upper left.
Color jelly(const SlimePose& pose, double across, double down) {
  if (std::abs(across) > half_width(down)) return 0;
  const auto distance = [&](double x, double y) { return std::hypot(across - x, (down - y) * 2); };
  const double from_light = distance(-0.2, 0.38);
  const double sag = pose.size.x >= kLargeFromPixels ? 0.09 * across * across - 0.02 : 0;
  const bool is_band = pose.headband != 0 && down + sag > 0.2 && down + sag < 0.36;
  if (!is_band && distance(-0.36, pose.headband != 0 ? 0.13 : 0.22) < 0.17) return kWhite;
  const Color color = is_band ? pose.headband : pose.color;
  if (from_light > 1.27) return mix(color, kShadowHue, 105);
  if (from_light > 0.98) return mix(color, kShadowHue, 52);
  return !is_band && distance(-0.25, 0.27) < 0.47 ? mix(color, kWhite, 80) : color;
}

// The ends of a headband trail behind.
void paint_knot(Image& image, const SlimePose& pose) {
  const int side = pose.gaze.x < 0 ? -1 : 1;
  const double unit = pose.size.x / 15.;
  const Point knot{image.width() / 2 - side * pose.size.x * 2 / 5, pose.size.y / 4};
  for (const double slope : {0.7, -0.4}) {
    for (int along = 0; along <= 3 * unit; ++along) {
      const int width = std::max(1, rounded(unit * (0.8 + 0.25 * along / unit) - 0.4));
      image.ellipse({knot.x - side * along - width / 2, knot.y + rounded(slope * along) - width / 2, width, width},
                    mix(pose.headband, kShadowHue, slope > 0 ? 52 : 0));
    }
  }
}

}  // namespace

Image paint_slime(const SlimePose& pose) {
  const int margin = pose.size.x / 6;
  Image image(pose.size + Point{2 * margin, 0});
  image.shade(image.bounds(), [&](int x, int y, Color) {
    return jelly(pose, (2. * (x - margin) + 1) / pose.size.x - 1, (y + 0.5) / pose.size.y);
  });
  if (pose.headband != 0) paint_knot(image, pose);
  const bool is_large = pose.size.x >= kLargeFromPixels && pose.size.y > 18;
  const Point middle{image.width() / 2, pose.size.y * (is_large ? 63 : 60) / 100};
  image.draw_centred(sprite(std::string(pose.face) + (is_large ? "_large" : "")),
                     middle + pose.gaze * std::max(1, pose.size.x / 14), {.scale = pose.size.x > 66 ? 2 : 1});
  return image.outlined(kInk);
}

}  // namespace slime::client
