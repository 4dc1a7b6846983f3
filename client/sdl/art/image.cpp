#include "client/sdl/art/image.hpp"

#include <numbers>

namespace slime::client {
namespace {

Color over(Color below, Color above) {
  const int alpha = alpha_of(above);
  if (alpha == 0) return below;
  return alpha == 255 || alpha_of(below) == 0 ? above : mix(below, above, alpha);
}

}  // namespace

void Image::fill(Rect area, Color color) {
  shade(area, [color](int, int, Color below) { return over(below, color); });
}

void Image::frame(Rect area, Color color) {
  fill({area.x, area.y, area.w, 1}, color);
  fill({area.x, area.bottom() - 1, area.w, 1}, color);
  fill({area.x, area.y + 1, 1, area.h - 2}, color);
  fill({area.right() - 1, area.y + 1, 1, area.h - 2}, color);
}

void Image::line(Point from, Point to, Color color) {
  const Point span = to - from;
  const int length = std::max({std::abs(span.x), std::abs(span.y), 1});
  for (int i = 0; i <= length; ++i) {
    const double part = static_cast<double>(i) / length;
    dot(from + Point{rounded(span.x * part), rounded(span.y * part)}, color);
  }
}

void Image::ellipse(Rect area, Color color) {
  for (int y = 0; y < area.h; ++y) {
    const double v = (2. * y + 1) / area.h - 1;
    const int margin = rounded(area.w * (1 - std::sqrt(1 - v * v)) / 2);
    fill({area.x + margin, area.y + y, area.w - 2 * margin, 1}, color);
  }
}

void Image::ring(Point centre, int radius, Color color) {
  const int dots = std::min(radius * 7, 4096);
  for (int i = 0; i < dots; ++i) {
    const double angle = 2 * std::numbers::pi * i / dots;
    dot(centre + Point{rounded(radius * std::cos(angle)), rounded(radius * std::sin(angle))}, color);
  }
}

void Image::draw(const Image& sprite, Point corner, const Brush& brush) {
  const Rect area{corner.x, corner.y, sprite.width() * brush.scale, sprite.height() * brush.scale};
  const int tint = alpha_of(brush.tint) + alpha_of(brush.tint) / 255;
  const auto unscaled = [scale = brush.scale](int offset) { return scale == 1 ? offset : offset / scale; };
  const Rect seen = area.clipped(bounds());
  for (int y = seen.y; y < seen.bottom(); ++y) {
    const Color* source = sprite.row(unscaled(y - area.y));
    shade({seen.x, y, seen.w, 1}, [=](int x, int, Color below) {
      const Color color = source[unscaled(brush.mirrored ? area.right() - 1 - x : x - area.x)];
      if (color == 0) return below;
      return over(below, with_alpha(mix(color, brush.tint, tint), alpha_of(color) * brush.alpha / 255));
    });
  }
}

void Image::draw_centred(const Image& sprite, Point centre, const Brush& brush) {
  draw(sprite, centre - sprite.size() * brush.scale / 2, brush);
}

void Image::draw_standing(const Image& sprite, Point feet, const Brush& brush) {
  draw(sprite, feet - Point{sprite.width() * brush.scale / 2, sprite.height() * brush.scale}, brush);
}

void Image::cover(Rect area, const Image& texture, Point from) {
  const Rect seen = area.clipped(bounds());
  from = from + seen.corner() - area.corner();
  const int first_column = wrap(from.x, texture.width());
  for (int y = 0; y < seen.h && seen.w > 0; ++y) {
    const Color* source = texture.row(wrap(from.y + y, texture.height()));
    Color* target = &pixels_[(seen.y + y) * size_.x + seen.x];
    for (int left = seen.w, column = first_column; left > 0; column = 0) {
      const int count = std::min(left, texture.width() - column);
      target = std::copy_n(source + column, count, target);
      left -= count;
    }
  }
}

Image Image::outlined(Color color) const {
  Image result(size_ + Point{2, 2});
  result.shade(result.bounds(), [&](int x, int y, Color) {
    if (const Color own = at({x - 1, y - 1})) return own;
    return (at({x - 2, y - 1}) | at({x, y - 1}) | at({x - 1, y - 2}) | at({x - 1, y})) != 0 ? color : 0;
  });
  return result;
}

Image Image::shrunk(int factor) const {
  Image result(size_ / factor);
  const Color count = factor * factor;
  result.shade(result.bounds(), [&](int x, int y, Color) {
    Color red_and_blue = 0;
    Color green = 0;
    for (int dy = 0; dy < factor; ++dy) {
      const Color* pixels = row(y * factor + dy) + x * factor;
      for (int dx = 0; dx < factor; ++dx) {
        red_and_blue += pixels[dx] & 0xff00ff;
        green += pixels[dx] >> 8 & 0xff;
      }
    }
    return rgb((red_and_blue >> 16) / count << 16 | green / count << 8 | (red_and_blue & 0xffff) / count);
  });
  return result;
}

}  // namespace slime::client
