// Characters that the atlas lacks, from whichever installed font has them.
#pragma once

#include <SDL_ttf.h>

#include <map>
#include <string>

#include "client/sdl/art/font.hpp"
#include "client/sdl/shell/handle.hpp"

namespace slime::client {

class SystemFonts {
 public:
  SystemFonts() { TTF_Init(); }
  ~SystemFonts();
  SystemFonts(const SystemFonts&) = delete;
  SystemFonts& operator=(const SystemFonts&) = delete;

  Glyph glyph(char32_t character);

 private:
  TTF_Font* font_with(char32_t character);

  std::map<std::pair<std::string, int>, Handle<TTF_Font, TTF_CloseFont>> fonts_;  // By file and size.
};

}  // namespace slime::client
