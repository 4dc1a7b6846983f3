#include "client/sdl/shell/system_fonts.hpp"

#include <fontconfig/fontconfig.h>

namespace slime::client {
namespace {

// At 9 points, capitals are as tall as the atlas's. The East Asian scripts cannot be read below 12.
int points_for(char32_t character) { return character < 0x2e80 ? 9 : 12; }

std::string find_font_file(char32_t character) {
  const Handle<FcCharSet, FcCharSetDestroy> characters(FcCharSetCreate());
  const Handle<FcPattern, FcPatternDestroy> wanted(
      FcNameParse(reinterpret_cast<const FcChar8*>("DejaVu Sans,sans-serif")));
  FcCharSetAddChar(characters.get(), character);
  FcPatternAddCharSet(wanted.get(), FC_CHARSET, characters.get());
  FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
  FcDefaultSubstitute(wanted.get());
  FcResult result{};
  const Handle<FcPattern, FcPatternDestroy> match(FcFontMatch(nullptr, wanted.get(), &result));
  FcChar8* file = nullptr;
  if (!match || FcPatternGetString(match.get(), FC_FILE, 0, &file) != FcResultMatch) return "";
  return reinterpret_cast<const char*>(file);
}

// Without the blank columns on either side, since the font spaces its letters itself.
Image trimmed(const SDL_Surface& surface) {
  const auto is_inked = [&](int x, int y) {
    return static_cast<const Uint8*>(surface.pixels)[y * surface.pitch + x] != 0;
  };
  int left = surface.w;
  int right = 0;
  for (int i = 0; i < surface.w * surface.h; ++i) {
    if (!is_inked(i % surface.w, i / surface.w)) continue;
    left = std::min(left, i % surface.w);
    right = std::max(right, i % surface.w + 1);
  }
  if (left >= right) return Image({2, 1});
  Image image({right - left, surface.h});
  image.shade(image.bounds(), [&](int x, int y, Color) { return is_inked(left + x, y) ? kWhite : 0; });
  return image;
}

}  // namespace

SystemFonts::~SystemFonts() {
  if (!fonts_.empty()) FcFini();
  fonts_.clear();
  TTF_Quit();
}

TTF_Font* SystemFonts::font_with(char32_t character) {
  const auto [entry, is_new] = fonts_.try_emplace({find_font_file(character), points_for(character)});
  if (is_new) entry->second.reset(TTF_OpenFont(entry->first.first.c_str(), entry->first.second));
  TTF_Font* font = entry->second.get();
  if (is_new && font != nullptr) TTF_SetFontHinting(font, TTF_HINTING_MONO);
  return font != nullptr && TTF_GlyphIsProvided32(font, character) != 0 ? font : nullptr;
}

Glyph SystemFonts::glyph(char32_t character) {
  TTF_Font* font = font_with(character);
  if (font == nullptr) return {};
  const Handle<SDL_Surface, SDL_FreeSurface> surface(TTF_RenderGlyph32_Solid(font, character, {255, 255, 255, 255}));
  if (!surface || surface->h > 2 * kLinePixels) return {};  // A font of pictures has only its own size.
  return {trimmed(*surface), TTF_FontAscent(font) - kCapitalPixels};
}

}  // namespace slime::client
