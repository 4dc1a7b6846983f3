// UTF-8 text. ASCII comes from the atlas, and other characters from whatever fonts the system has.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "client/sdl/art/image.hpp"

namespace slime::client {

constexpr int kCapitalPixels = 7;
constexpr int kLinePixels = 11;

struct Glyph {
  Image image;   // White. Empty if no font has the character.
  int rise = 0;  // How far it reaches above a capital.
};

enum class Align { Left, Centre, Right };

struct TextStyle {
  Color color = kWhite;
  Align align = Align::Left;
  int scale = 1;          // Above 1, the letters are also bold.
  bool outlined = false;  // For text over the world. Other text has a shadow.
  int max_width = 1000;   // Longer text is cut short with dots.
};

class Font {
 public:
  using GlyphSource = std::function<Glyph(char32_t)>;

  explicit Font(GlyphSource others = {}) : others_(std::move(others)) {}

  int width(std::string_view text, int scale = 1);
  // `at` is level with the top of the capitals. Gives the width drawn.
  int draw(Image& image, std::string_view text, Point at, const TextStyle& style = {});
  // Breaks at spaces where it can.
  std::vector<std::string> lines(std::string_view text, int max_width);

 private:
  const Glyph& glyph(char32_t character);
  int advance(char32_t character, int scale);
  int width(std::u32string_view text, int scale);
  std::u32string fit(std::string_view text, const TextStyle& style);
  void stamp(Image& image, std::u32string_view text, Point at, int scale, Color color);

  GlyphSource others_;
  std::unordered_map<char32_t, Glyph> glyphs_;
};

}  // namespace slime::client
