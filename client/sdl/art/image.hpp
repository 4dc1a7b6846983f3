// Pixels, and the few ways to paint them. Everything is clipped to the image.
#pragma once

#include <cstdint>
#include <vector>

#include "client/sdl/geometry.hpp"

namespace slime::client {

using Color = std::uint32_t;  // 0xAARRGGBB.

constexpr Color rgb(std::uint32_t hex) { return 0xff000000 | hex; }
constexpr int alpha_of(Color color) { return static_cast<int>(color >> 24); }
constexpr Color with_alpha(Color color, int alpha) { return (color & 0xffffff) | static_cast<Color>(alpha) << 24; }

// From `from` at 0 to `to` at 256. The result keeps the alpha of `from`.
constexpr Color mix(Color from, Color to, int part) {
  const auto channels = [&](Color mask) { return ((from & mask) * (256 - part) + (to & mask) * part) >> 8 & mask; };
  return (from & 0xff000000) | channels(0xff00ff) | channels(0xff00);
}

constexpr Color kInk = rgb(0x1a1626);
constexpr Color kWhite = rgb(0xf6f2e8);
constexpr Color kGrey = rgb(0xaeadc0);
constexpr Color kSlate = rgb(0x4a4560);
constexpr Color kRed = rgb(0xf2545f);
constexpr Color kGold = rgb(0xffd447);
constexpr Color kLime = rgb(0x9be84f);
constexpr Color kSky = rgb(0x8be3f0);
constexpr Color kViolet = rgb(0xd08cff);

struct Brush {
  int scale = 1;
  bool mirrored = false;
  Color tint = 0;  // Its alpha says how much of it there is.
  int alpha = 255;
};

class Image {
 public:
  Image() = default;
  explicit Image(Point size, Color color = 0) : size_(size), pixels_(size.x * size.y, color) {}

  Point size() const { return size_; }
  int width() const { return size_.x; }
  int height() const { return size_.y; }
  Rect bounds() const { return {0, 0, size_.x, size_.y}; }
  const Color* data() const { return pixels_.data(); }
  // Transparent beyond the edge.
  Color at(Point p) const { return bounds().contains(p) ? pixels_[p.y * size_.x + p.x] : 0; }
  const Color* row(int y) const { return &pixels_[y * size_.x]; }

  void dot(Point p, Color color) { fill({p.x, p.y, 1, 1}, color); }
  void fill(Rect area, Color color);
  void frame(Rect area, Color color);
  void line(Point from, Point to, Color color);
  void ellipse(Rect area, Color color);
  void ring(Point centre, int radius, Color color);

  void draw(const Image& sprite, Point corner, const Brush& brush = {});
  void draw_centred(const Image& sprite, Point centre, const Brush& brush = {});
  // With the middle of the sprite's lower edge at `feet`.
  void draw_standing(const Image& sprite, Point feet, const Brush& brush = {});
  // Covers an area with an opaque texture that repeats. `from` is the texture's pixel for the area's corner.
  void cover(Rect area, const Image& texture, Point from);

  // Replaces each pixel by shader(x, y, pixel).
  template <class Shader>
  void shade(Rect area, const Shader& shader) {
    area = area.clipped(bounds());
    for (int y = area.y; y < area.y + area.h; ++y) {
      Color* pixels = pixels_.data() + y * size_.x;
      for (int x = area.x; x < area.x + area.w; ++x) pixels[x] = shader(x, y, pixels[x]);
    }
  }

  // A pixel larger on every side, with a line of that colour around whatever is drawn.
  Image outlined(Color color) const;
  // Each pixel is the mean of a square of `factor` on a side.
  Image shrunk(int factor) const;

 private:
  Point size_;
  std::vector<Color> pixels_;
};

}  // namespace slime::client
