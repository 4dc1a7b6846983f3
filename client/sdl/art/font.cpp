#include "client/sdl/art/font.hpp"

#include "client/sdl/art/sprites.hpp"
#include "common/utf8.hpp"

namespace slime::client {
namespace {

constexpr std::size_t kMaxGlyphsKept = 4096;

int boldness(int scale) { return scale / 2; }

}  // namespace

const Glyph& Font::glyph(char32_t character) {
  if (const auto found = glyphs_.find(character); found != glyphs_.end()) return found->second;
  if (glyphs_.size() == kMaxGlyphsKept) glyphs_.clear();
  Glyph made;
  if (character == ' ') {
    made.image = Image({2, 1});
  } else if (const Image* own = find_sprite(to_utf8({&character, 1}))) {
    made.image = *own;
  } else if (others_) {
    made = others_(character);
  }
  if (made.image.width() == 0) made = {sprite("unknown_letter")};
  return glyphs_[character] = std::move(made);
}

int Font::advance(char32_t character, int scale) {
  return (glyph(character).image.width() + 1) * scale + boldness(scale);
}

int Font::width(std::u32string_view text, int scale) {
  int total = 0;
  for (const char32_t character : text) total += advance(character, scale);
  return std::max(0, total - scale);
}

int Font::width(std::string_view text, int scale) { return width(printable_characters(text), scale); }

std::u32string Font::fit(std::string_view text, const TextStyle& style) {
  std::u32string characters = printable_characters(text);
  if (width(characters, style.scale) <= style.max_width) return characters;
  int room = style.max_width - width(U"...", style.scale);
  const auto is_past_the_end = [&](char32_t character) { return (room -= advance(character, style.scale)) < 0; };
  characters.erase(std::ranges::find_if(characters, is_past_the_end), characters.end());
  return characters + U"...";
}

void Font::stamp(Image& image, std::u32string_view text, Point at, int scale, Color color) {
  const Brush brush{.scale = scale, .tint = rgb(color), .alpha = alpha_of(color)};
  for (const char32_t character : text) {
    const Glyph& letter = glyph(character);
    const Point corner = at - Point{0, letter.rise * scale};
    image.draw(letter.image, corner, brush);
    if (scale > 1) image.draw(letter.image, corner + Point{boldness(scale), 0}, brush);
    at.x += advance(character, scale);
  }
}

int Font::draw(Image& image, std::string_view text, Point at, const TextStyle& style) {
  const std::u32string characters = fit(text, style);
  const int drawn = width(characters, style.scale);
  at.x -= drawn * static_cast<int>(style.align) / 2;
  const auto stamp_at = [&](Point offset, Color color) { stamp(image, characters, at + offset, style.scale, color); };
  const Color ink = with_alpha(kInk, alpha_of(style.color));
  if (style.outlined) {
    for (const Point offset : {Point{-1, 0}, {1, 0}, {0, -1}, {-1, 1}, {1, 1}}) stamp_at(offset, ink);
  }
  if (style.color != kInk) stamp_at({0, style.scale}, ink);
  stamp_at({}, style.color);
  return drawn;
}

std::vector<std::string> Font::lines(std::string_view text, int max_width) {
  std::vector<std::string> result;
  const std::u32string characters = printable_characters(text);
  for (std::u32string_view rest = characters; !rest.empty();) {
    std::size_t end = 1;
    for (int used = advance(rest[0], 1); end < rest.size() && (used += advance(rest[end], 1)) <= max_width;) ++end;
    const std::size_t space = end < rest.size() ? rest.rfind(' ', end) : std::u32string_view::npos;
    const bool breaks_at_space = space != std::u32string_view::npos;
    result.push_back(to_utf8(rest.substr(0, breaks_at_space ? space : end)));
    rest.remove_prefix(breaks_at_space ? space + 1 : end);
  }
  return result;
}

}  // namespace slime::client
