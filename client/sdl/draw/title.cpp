#include "client/sdl/draw/title.hpp"

#include "client/sdl/art/noise.hpp"
#include "client/sdl/art/sprites.hpp"
#include "client/sdl/art/theme.hpp"
#include "client/sdl/draw/weather.hpp"

namespace slime::client {
namespace {

void paint_dusk(Image& image, int horizon) {
  constexpr std::array kBands{rgb(0x1c1238), rgb(0x2c1850), rgb(0x44206c), rgb(0x682c80), rgb(0x963c88),
                              rgb(0xc85484), rgb(0xec7c74), rgb(0xfcac6c), rgb(0xffd888)};
  image.shade(image.bounds(), [&](int x, int y, Color) {
    const double height = std::pow(progress(y + (x + y) % 2 * 4 + y % 2, horizon), 1.35);
    return kBands[std::min<std::size_t>(static_cast<std::size_t>(height * kBands.size()), kBands.size() - 1)];
  });
  for (int i = 0; i < 70; ++i) {
    image.dot({pick(image.width(), i, 1), pick(horizon / 2, i, 2)}, with_alpha(kWhite, 80 + pick(170, i, 3)));
  }
}

// The storm closes in from both sides.
void paint_thunderheads(Image& image, int horizon) {
  constexpr std::array kShades{rgb(0x5c2c88), rgb(0x3c1c68), rgb(0x24124a)};
  draw_lightning(image, {image.width() - 74, horizon}, horizon - 40, 12);
  draw_lightning(image, {34, horizon}, horizon - 40, 5);
  for (int layer = 0; layer < 3; ++layer) {
    for (int i = 0; i < 44; ++i) {
      const int inward = pick(170 - layer * 45, i, layer, 1);
      const Point size = Point{3, 2} * (12 + pick(12, i, layer, 2));
      const int lowest = std::max(1, 110 - layer * 26 - inward * 2 / 3);
      const Point at{i % 2 == 0 ? inward : image.width() - inward, lowest - pick(lowest, i, layer, 3) * (i % 3) / 2};
      const Rect puff{at.x - size.x / 2, at.y - size.y / 2, size.x, size.y};
      image.ellipse(puff.moved({0, 2}), mix(kShades[layer], rgb(0xc85484), 80));
      image.ellipse(puff, kShades[layer]);
    }
  }
}

int ridge(int x, int base, int height, int seed) {
  return base - rounded(height * (0.5 + 0.3 * std::sin(x / 57. + seed) + 0.2 * std::sin(x / 23. + seed * 3)));
}

void paint_hills(Image& image, int horizon) {
  const Theme& meadow = theme_named("meadow");
  for (int x = 0; x < image.width(); ++x) {
    const auto from = [&](int top) { return Rect{x, top, 1, image.height() - top}; };
    image.fill(from(ridge(x * 2, horizon, 44, 1)), rgb(0x8c4480));
    image.fill(from(ridge(x, horizon + 14, 30, 4)), rgb(0x4c3468));
    image.fill(from(ridge(x, horizon + 30, 18, 2)), rgb(0x2c5054));
    const Rect turf = from(ridge(x / 2, horizon + 48, 14, 7));
    image.cover(turf, texture_of(meadow.floor), {x, turf.y * 2});
    image.fill({x, turf.y, 1, 2}, meadow.floor.colors[3]);
  }
  for (int i = 0; i < 22; ++i) {
    const int x = pick(image.width(), i, 5);
    image.draw_standing(sprite("prop_meadow"), {x, ridge(x, horizon + 34, 18, 2)},
                        {.tint = with_alpha(rgb(0x2c5054), 200)});
  }
  for (int i = 0; i < 60; ++i) {
    image.draw(sprite(i % 2 == 0 ? "litter_meadow0" : "litter_meadow2"),
               {pick(image.width(), i, 6), horizon + 52 + pick(image.height() - horizon - 52, i, 7)});
  }
}

void paint_thought(Image& image, Point middle, v1::Hand hand, int lean) {
  const auto puff = [&](Point at, Point size) {
    Image shape(size);
    shape.ellipse(shape.bounds(), rgb(0x40386c));
    image.draw_centred(shape.outlined(kWhite).outlined(kInk), at);
  };
  puff(middle + Point{lean * 13, 31}, {3, 3});
  puff(middle + Point{lean * 8, 22}, {6, 6});
  puff(middle, {40, 36});
  image.draw_centred(hand_icon(hand, IconSize::Large), middle);
}

void paint_cast(Image& image) {
  const Point stage{image.width() / 2, image.height() - 22};
  const auto stand = [&](Point offset, const SlimePose& pose) {
    draw_bouncing_slime(image, pose, stage + offset, 0.1);
  };
  for (int i = 0; i < 6; ++i) {
    stand({std::array{-296, -262, -104, 92, 208, 290}[i], -44 + pick(14, i, 8)},
          {.color = slime_color(i + 3), .gaze = {i < 3 ? 1 : -1, 0}});
  }
  stand({-178, 0}, {.size = {85, 70}, .color = kLime, .gaze = {1, 0}, .headband = kOwnHeadband});
  image.draw_standing(sprite("crown"), stage + Point{-176, -64}, {.scale = 3});
  stand({242, -12}, {.size = {43, 37}, .color = rgb(0x5cc8f8), .face = "face_calm", .gaze = {-1, 0}});
  stand({156, 2}, {.size = {69, 58}, .color = rgb(0xfc8cc0), .face = "face_angry", .gaze = {-1, 0}});
  paint_thought(image, stage + Point{-238, -98}, v1::PAPER, 1);
  paint_thought(image, stage + Point{168, -94}, v1::ROCK, -1);
  paint_thought(image, stage + Point{254, -86}, v1::SCISSORS, -1);
}

// A word in large letters, coloured in bands from top to bottom.
Image lettering(Font& font, std::string_view word, int scale, const Ramp& colors, int drips) {
  Image image({font.width(word, scale), (kCapitalPixels + 3) * scale});
  font.draw(image, word, {}, {.color = kInk, .scale = scale});
  const int foot = kCapitalPixels * scale;
  for (int i = 0; i < drips; ++i) {
    const int x = image.width() * i / drips + pick(scale, i, 1);
    const int length = 3 + pick(scale, i, 2);
    if (image.at({x - 1, foot - 1}) == 0 || image.at({x + 4, foot - 1}) == 0 || i % 3 == 1) continue;
    image.fill({x, foot, 3, length}, kInk);
    image.ellipse({x - 1, foot + length - 3, 5, 5}, kInk);
  }
  const Image shape = image.outlined(kInk);  // Rounds the letters out.
  image = shape;
  image.shade(image.bounds(), [&](int x, int y, Color pixel) {
    if (pixel == 0) return pixel;
    if (shape.at({x, y - 2}) == 0) return colors[3];
    if (shape.at({x, y + 2}) == 0 || shape.at({x + 1, y}) == 0) return colors[0];
    return y + (x + y) % 2 * 2 < foot * 3 / 5 ? colors[2] : colors[1];
  });
  return image.outlined(kInk).outlined(kInk);
}

}  // namespace

Image paint_title_backdrop(Point size) {
  Image image(size);
  const int horizon = size.y - 122;
  paint_dusk(image, horizon);
  paint_thunderheads(image, horizon);
  paint_hills(image, horizon);
  paint_cast(image);
  draw_vignette(image, kInk, 90);
  return image;
}

void draw_logo(const Pen& pen, Point top_middle) {
  const auto place = [&](const Image& word, int y) {
    const Point corner = top_middle + Point{-word.width() / 2, y};
    pen.image.draw(word, corner + Point{0, 4}, {.tint = kInk});
    pen.image.draw(word, corner);
  };
  place(lettering(pen.font, "ROYALE", 5, ramp(0xb8501f, 0xf8a830, 0xffd447, 0xfff8c8), 0), 72);
  place(lettering(pen.font, "SLIME", 8, ramp(0x2c8844, 0x62c844, 0x9be84f, 0xe8ffb8), 22), 0);
}

Image paint_icon() {
  Image icon({64, 64});
  icon.draw_standing(paint_slime({.size = {53, 43}, .headband = kOwnHeadband}), {32, 61});
  icon.draw_standing(sprite("crown"), {32, 20}, {.scale = 2});
  return icon;
}

}  // namespace slime::client
