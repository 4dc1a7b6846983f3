#include "client/sdl/draw/weather.hpp"

#include "client/sdl/art/noise.hpp"

namespace slime::client {
namespace {

constexpr Color kStormGlow = rgb(0xe070ff);

// How thick the storm's cloud is, from 0 to 255.
const Image& storm_cloud() {
  static const Image kThickness = [] {
    Image image({kTexturePixels, kTexturePixels});
    image.shade(image.bounds(), [](int x, int y, Color) {
      return static_cast<Color>(170 * smooth_noise(x, y * 2 % kTexturePixels, 48, 7) + 85 * smooth_noise(x, y, 12, 8));
    });
    return image;
  }();
  return kThickness;
}

// A count that rises so fast, and starts again only after hours.
int count_at(const View& view, double per_second) {
  return static_cast<int>(std::fmod(view.now * per_second, 1 << 24));
}

void draw_specks(const View& view) {
  const Weather& weather = view.theme.weather;
  const Point size = view.image.size();
  const int count = weather.count * size.x / kLeastCanvas.x * size.y / kLeastCanvas.y;
  for (int i = 0; i < count; ++i) {
    const double pace = 0.6 + chance(i, 1);
    const Point flown = weather.pixels_per_second * count_at(view, pace * 16) / 16;
    const int sway = rounded(3 * std::sin(view.now * 2 + i));
    const Point at = Point{pick(size.x, i, 2) + sway, pick(size.y, i, 3)} + flown - view.origin;
    const int side = pace > 1.35 ? 2 : 1;
    const int streak = std::abs(weather.pixels_per_second.x) / 12;
    view.image.fill({wrap(at.x, size.x), wrap(at.y, size.y), side + streak, streak > 2 ? 1 : side},
                    with_alpha(weather.color, rounded(pace * 140)));
  }
}

}  // namespace

void darken_with_storm(const View& view, Rect area) {
  constexpr std::array kLayers{rgb(0x14082c), rgb(0x240e48), rgb(0x3c1668), rgb(0x5c2490), rgb(0x8038b0)};
  const Image& cloud = storm_cloud();
  const Point origin = view.origin + Point{1, 1} * (kTexturePixels << 4);  // Never negative.
  const int fast = count_at(view, 34);
  const int slow = count_at(view, 11);
  const int fallen = count_at(view, 150) % kTexturePixels;
  const auto thickness = [&](int x, int y) { return cloud.row(y % kTexturePixels)[x % kTexturePixels]; };
  view.image.shade(area, [&](int x, int y, Color below) {
    x += origin.x;
    y += origin.y;
    const int lane = x + y / 2;
    if (lane % 9 == 0 && (y - fallen + lane * lane / 9 % 997) % 48 < 5) return mix(below, kViolet, 150);  // Rain.
    const Color sum = thickness(x + fast, y) + thickness(x + slow + 60, y + slow) + (x + y) % 2 * 10;
    return mix(below, kLayers[std::clamp<int>((static_cast<int>(sum) - 130) / 56, 0, 4)], 188);
  });
}

void draw_storm_front(const View& view, Rect strip) {
  const int flicker = count_at(view, 14);
  const bool runs_across = strip.w > strip.h;
  view.image.fill(strip, with_alpha(kStormGlow, 150));
  for (int along = 0; along < kTilePixels; along += 2) {
    const int aside = pick(3, strip.x + view.origin.x + along, strip.y + view.origin.y, flicker);
    const Point at = strip.corner() + (runs_across ? Point{along, aside} : Point{aside, along});
    view.image.fill({at.x, at.y, 2, 2}, kWhite);
  }
}

void draw_next_ring(const View& view, Rect strip) {
  const int march = view.origin.x + view.origin.y + count_at(view, 10);
  view.image.shade(strip, [&](int x, int y, Color below) {
    return wrap(x + y + march, 9) < 5 ? mix(below, kWhite, 230) : mix(below, kInk, 110);
  });
}

void draw_glow(Image& image, Point middle, int radius, Color color) {
  const int steps_per_square = (4 << 16) / (radius * radius);
  image.shade({middle.x - radius, middle.y - radius, 2 * radius, 2 * radius}, [&](int x, int y, Color below) {
    const int square = (x - middle.x) * (x - middle.x) + (y - middle.y) * (y - middle.y) + (x + y) % 2 * 2 * radius;
    const int steps = 4 - (square * steps_per_square >> 16);
    // Light is added to the room that is left below white, so it never overflows.
    const Color room = ~below & 0xffffff;
    const auto added = [&](int shift) {
      return ((room >> shift & 255) * (color >> shift & 255) * steps / 4096) << shift;
    };
    return steps <= 0 ? below : below + added(16) + added(8) + added(0);
  });
}

void draw_spotlight(Image& image, Point middle, int strength) {
  image.shade(image.bounds(), [&](int x, int y, Color below) {
    const int square = (x - middle.x) * (x - middle.x) + (y - middle.y) * (y - middle.y) * 3 / 2 + (x + y) % 2 * 150;
    return mix(below, kInk, std::clamp((square - 700) / 600, 0, 4) * strength / 4);
  });
}

void draw_beacon(const View& view, Point feet) {
  constexpr int kBeamPixels = 120;
  for (const int half : {10, 6, 2}) {
    const int swell = half + rounded(std::sin(view.now * 3));
    view.image.shade({feet.x - swell, feet.y - kBeamPixels - 4, 2 * swell, kBeamPixels}, [&](int, int y, Color below) {
      return mix(below, rgb(0xd0fcff), (y - feet.y + kBeamPixels + 4) / 12 * 8);
    });
  }
}

void draw_lightning(Image& image, Point ground, int height, std::uint32_t seed) {
  const int kinks = height / 10;
  Point from = ground;
  for (int i = 1; i <= kinks; ++i) {
    const Point to{from.x + (i % 2 == 0 ? 2 : -2) * (1 + pick(5, seed, i)), ground.y - height * i / kinks};
    for (const int aside : {-1, 2})
      image.line(from + Point{aside, 0}, to + Point{aside, 0}, with_alpha(kStormGlow, 170));
    for (const int aside : {0, 1}) image.line(from + Point{aside, 0}, to + Point{aside, 0}, kWhite);
    if (i % 4 == 0) image.line(to, from + Point{pick(2, seed, i, 1) * 28 - 14, 4}, kViolet);
    from = to;
  }
  image.ellipse({ground.x - 9, ground.y - 3, 20, 7}, with_alpha(kWhite, 150));
}

void draw_vignette(Image& image, Color color, int strength) {
  constexpr int kBand = 14;  // It darkens in steps, like the rest of the art.
  const Point middle = image.size() / 2;
  std::vector<int> across(image.width());
  for (int x = 0; x < image.width(); ++x) across[x] = 256 * (x - middle.x) * (x - middle.x) / (middle.x * middle.x);
  for (int row = 0; row < image.height(); ++row) {
    const int down = 200 * (row - middle.y) * (row - middle.y) / (middle.y * middle.y);
    image.shade({0, row, image.width(), 1}, [&](int x, int y, Color below) {
      const int depth = std::clamp(across[x] + down - 70, 0, 300) * strength / 300 + (x + y) % 2 * (kBand / 3);
      return mix(below, color, depth / kBand * kBand);
    });
  }
}

void draw_sky(const View& view, Rect tiles) {
  constexpr double kBoltChance = 1. / 500;  // For each tile, at each flash.
  const v1::Status& status = view.scene.mirror().status();
  const int flash = count_at(view, 5);
  for (int i = 0; i < tiles.w * tiles.h && status.has_storm() && view.blinks(0.2); ++i) {
    const Point tile = tiles.corner() + Point{i % tiles.w, i / tiles.w};
    if (chance(tile.x, tile.y, flash) > kBoltChance || is_inside(status.storm().ring(), tile)) continue;
    draw_lightning(view.image, view.top_of(tile).centre(), 70, scramble(tile.x, tile.y, flash));
  }
  draw_specks(view);
  const bool is_zoomed_out = view.image.width() > kLargestCanvas.x;
  if (!is_zoomed_out) draw_vignette(view.image, kInk, view.theme.gloom);
}

}  // namespace slime::client
