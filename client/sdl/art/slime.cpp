#include "client/sdl/art/slime.hpp"

#include "client/sdl/art/sprites.hpp"

namespace slime::client {
namespace {

constexpr double kWidestAt = 0.7;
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
  const bool is_band = pose.headband != 0 && down > 0.2 && down < 0.37;
  if (!is_band && distance(-0.36, pose.headband != 0 ? 0.13 : 0.22) < 0.17) return kWhite;
  const Color color = is_band ? pose.headband : pose.color;
  if (from_light > 1.27) return mix(color, kShadowHue, 105);
  if (from_light > 0.98) return mix(color, kShadowHue, 52);
  return distance(-0.25, 0.27) < 0.47 ? mix(color, kWhite, 80) : color;
}

}  // namespace

Image paint_slime(const SlimePose& pose) {
  const int unit = std::max(1, (pose.size.x + 2) / 14);  // The size of the face's pixels.
  const int margin = 2 * unit;
  Image image(pose.size + Point{2 * margin, 0});
  image.shade(image.bounds(), [&](int x, int y, Color) {
    return jelly(pose, (2. * (x - margin) + 1) / pose.size.x - 1, (y + 0.5) / pose.size.y);
  });
  if (pose.headband != 0) {  // The ends of its knot trail behind.
    const int side = pose.gaze.x < 0 ? -1 : 1;
    const Point knot{(image.width() - unit) / 2 - side * pose.size.x * 2 / 5, pose.size.y / 4};
    for (const Point end : {Point{0, 0}, {1, 0}, {2, -1}, {3, -1}, {2, 1}, {3, 2}}) {
      image.fill({knot.x - side * end.x * unit, knot.y + end.y * unit, unit, unit}, pose.headband);
    }
  }
  const Point middle{image.width() / 2, pose.size.y * 3 / 5};
  image.draw_centred(sprite(pose.face), middle + pose.gaze * unit, {.scale = unit});
  return image.outlined(kInk);
}

}  // namespace slime::client
