#include "client/sdl/art/texture.hpp"

#include <numbers>

#include "client/sdl/art/noise.hpp"

namespace slime::client {
namespace {

constexpr double kTurn = 2 * std::numbers::pi;

// Where a pixel lies among scattered points, one to a cell, which circle as the phase turns.
struct Scatter {
  double nearest = 9;  // In cells.
  double second = 9;
  double lit = 0;   // Positive on the upper left of the nearest.
  double own = 0;   // The nearest one's own random number.
  double puff = 1;  // How far it is from the lit top of the southernmost disc that covers it.

  double to_border() const { return second - nearest; }
};

Scatter scatter(int x, int y, int cell, double phase = 0) {
  Scatter found;
  const int cells = kTexturePixels / cell;
  for (int i = 0; i < 9; ++i) {
    const Point at{x / cell + i % 3 - 1, y / cell + i / 3 - 1};
    const double own = chance(wrap(at.x, cells), wrap(at.y, cells), cell);
    const auto angle = static_cast<float>(kTurn * (own * 17 + phase));
    const double dx = at.x + 0.5 + 0.3 * std::cos(angle) - (x + 0.5) / cell;
    const double dy = at.y + 0.5 + 0.3 * std::sin(angle) - (y + 0.5) / cell;
    const double distance = std::sqrt(dx * dx + dy * dy);
    if (distance < 0.8) found.puff = std::sqrt((dx - 0.1) * (dx - 0.1) + (dy - 0.45) * (dy - 0.45));
    found.second = std::min(found.second, std::max(found.nearest, distance));
    if (distance < found.nearest) found = {distance, found.second, dx * 0.5 + dy, own, found.puff};
  }
  return found;
}

// Each pattern gives a tone from 0 to 3, which may lie between two of the ramp's colours.

double patches(int x, int y) {
  const double broad = smooth_noise(x, y, 36) * 0.7 + smooth_noise(x, y, 9) * 0.3 + ((x + y) % 2) * 0.025;
  const bool is_odd_tile = (x / kTilePixels + y / kTilePixels) % 2 != 0;
  return 1.1 + (broad > 0.44 ? 0.3 : 0) + (broad > 0.62 ? 0.3 : 0) + (is_odd_tile ? 0.28 : 0);
}

double turf(int x, int y) {
  const auto has_blade = [](int bx, int by) { return chance(bx, wrap(by, kTexturePixels), 1) < 0.018; };
  if (has_blade(x, y) || has_blade(x, y + 1)) return patches(x, y) + 0.9;
  return patches(x, y) - (has_blade(x, y - 1) ? 0.8 : 0);
}

double grit(int x, int y) {
  const auto has_grain = [](int gx, int gy) { return chance(gx / 2, wrap(gy, kTexturePixels), 2) < 0.014; };
  return patches(x, y) + (has_grain(x, y) ? 0.9 : 0) - (has_grain(x, y - 1) ? 0.8 : 0);
}

double stones(int x, int y) {
  const Scatter stone = scatter(x, y, 6);
  if (stone.to_border() < 0.13) return 0;
  return stone.lit > 0.28 ? 2.8 : 1.2 + stone.own;
}

double crust(int x, int y) { return scatter(x, y, 16).to_border() < 0.05 ? 0.5 : grit(x, y); }

double leaves(int x, int y) {
  const Scatter leaf = scatter(x, y, 6);
  return std::clamp(std::round(1.4 + leaf.lit * 2.2 + (leaf.own - 0.5)), 0., 3.);
}

double strata(int x, int y) {
  const int layer = y + static_cast<int>(smooth_noise(x, y, 9) * 5);
  return layer % 4 == 0 ? 0.3 : 1 + pick(3, layer / 4 % 36, (x + layer / 4 * 5) / 9) * 0.5;
}

// Courses of blocks of one size, each course shifted along by `stagger`.
double masonry(int x, int y, Point block, int stagger) {
  x = (x + y / block.y * stagger) % kTexturePixels;
  const Point within{x % block.x, y % block.y};
  if (within.x == block.x - 1 || within.y == block.y - 1) return 0.2;
  const double own = 1.2 + pick(3, x / block.x, y / block.y) * 0.3;
  if (within.y == 0) return own + 0.9;
  return own - (chance(x / (block.x > kTilePixels ? 5 : 1), y, 3) < 0.06 ? 0.45 : 0);
}

double plates(int x, int y) {
  const auto is_inset = [](int at) { return at % kTilePixels == 2 || at % kTilePixels == kTilePixels - 3; };
  if (is_inset(x) && is_inset(y)) return 3;
  if (is_inset(x) && is_inset(y - 1)) return 0;
  return (x + y) % kTilePixels / 3 == 4 ? 2.6 : 1.7;
}

double weave(int x, int y) {
  const int from_middle = std::abs(x % kTilePixels - kTilePixels / 2) + std::abs(y % kTilePixels - kTilePixels / 2);
  if (from_middle < 2) return 2.5;
  return from_middle % 9 == 7 ? 2 : 0.8 + (x + y) % 2 * 0.3;
}

double glaze(int x, int y) {
  const int along = (x + y) % 24;
  if ((along == 0 || along == 3 || along == 4) && smooth_noise(x, y, 9, 4) > 0.5) return 3;
  if (x % kTilePixels == 0 || y % kTilePixels == 0) return 1;
  return smooth_noise(x, y, 24) > 0.5 ? 1.9 : 1.5;
}

double magma(int x, int y, double phase) {
  const Scatter plate = scatter(x, y, 12, phase);
  const double depth = plate.to_border() + 0.3 * (smooth_noise(x, y, 24, 6) - 0.4);
  if (depth < 0.06) return 3;
  if (depth < 0.24) return 2;
  return depth > 0.45 && plate.own < 0.75 ? 0 : 1;
}

double waves(int x, int y, double phase) {
  const double swell = std::sin(kTurn * (x / 18. + phase + pick(4, y / 9) / 4.));
  const int line = wrap(y + rounded(swell), 9);
  if (line == 4 && swell > 0 && smooth_noise(x, y, 18, 5) > 0.4) return swell > 0.7 ? 3 : 2;
  return smooth_noise(x + rounded(swell * 2) + 2, y, 24) > 0.5 ? 1 : 0.5;
}

double puffs(int x, int y, double phase) {
  const double shadow = scatter(x, y, 16, phase).puff + (x + y) % 2 * 0.04;
  return std::clamp(std::floor(5.7 - shadow * 4), 0., 3.);
}

double tone_of(Pattern pattern, int x, int y, double phase) {
  switch (pattern) {
    case Pattern::Turf: return turf(x, y);
    case Pattern::Grit: return grit(x, y);
    case Pattern::Stones: return stones(x, y);
    case Pattern::Crust: return crust(x, y);
    case Pattern::Leaves: return leaves(x, y);
    case Pattern::Strata: return strata(x, y);
    case Pattern::Slabs: return masonry(x, y, {kTilePixels, kTilePixels}, 0);
    case Pattern::Bricks: return masonry(x, y, {9, 4}, 4);
    case Pattern::Planks: return masonry(x, y, {2 * kTilePixels, 6}, kTilePixels);
    case Pattern::Plates: return plates(x, y);
    case Pattern::Weave: return weave(x, y);
    case Pattern::Glaze: return glaze(x, y);
    case Pattern::Magma: return magma(x, y, phase);
    case Pattern::Waves: return waves(x, y, phase);
    case Pattern::Puffs: return puffs(x, y, phase);
  }
  return 0;
}

}  // namespace

double smooth_noise(int x, int y, int cell, int seed) {
  const int cells = kTexturePixels / cell;
  const auto corner = [&](int dx, int dy) { return chance((x / cell + dx) % cells, (y / cell + dy) % cells, seed); };
  const auto eased = [cell](int at) {
    const double part = static_cast<double>(at % cell) / cell;
    return part * part * (3 - 2 * part);
  };
  return std::lerp(std::lerp(corner(0, 0), corner(1, 0), eased(x)), std::lerp(corner(0, 1), corner(1, 1), eased(x)),
                   eased(y));
}

Image paint_texture(const Surface& surface, double phase) {
  Image texture({kTexturePixels, kTexturePixels});
  texture.shade(texture.bounds(), [&](int x, int y, Color) {
    const double tone = std::clamp(tone_of(surface.pattern, x, y, phase), 0., 3.);
    const int darker = std::min(static_cast<int>(tone), 2);
    return mix(surface.colors[darker], surface.colors[darker + 1], rounded((tone - darker) * 256));
  });
  return texture;
}

}  // namespace slime::client
