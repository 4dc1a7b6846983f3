#include "client/sdl/art/sprites.hpp"

#include <map>
#include <sstream>
#include <stdexcept>
#include <string>

namespace slime::client {
namespace {

using Atlas = std::map<std::string, Image, std::less<>>;

// The letters that sprites are drawn with. A dot is transparent.
Color paint_of(char letter) {
  static const std::map<char, Color> kPalette{{'k', kInk},
                                              {'K', rgb(0x322b48)},
                                              {'d', kSlate},
                                              {'g', rgb(0x7a7690)},
                                              {'G', kGrey},
                                              {'W', rgb(0xd9d4cc)},
                                              {'w', kWhite},
                                              {'r', rgb(0xe23d4f)},
                                              {'R', rgb(0x8f2241)},
                                              {'o', rgb(0xf2802e)},
                                              {'O', rgb(0xb8501f)},
                                              {'y', kGold},
                                              {'Y', rgb(0xd99a2b)},
                                              {'b', rgb(0x8a5a3a)},
                                              {'B', rgb(0x573524)},
                                              {'t', rgb(0xc8935a)},
                                              {'T', rgb(0xecc891)},
                                              {'l', rgb(0x8fd454)},
                                              {'e', rgb(0x45a04a)},
                                              {'E', rgb(0x256345)},
                                              {'c', kSky},
                                              {'u', rgb(0x3f9be0)},
                                              {'U', rgb(0x2a56a0)},
                                              {'p', rgb(0xa868dc)},
                                              {'P', rgb(0x63389c)},
                                              {'n', rgb(0xf79ab5)},
                                              {'m', rgb(0xb4d4b8)},
                                              {'M', rgb(0x6d9682)},
                                              {'#', kWhite},
                                              {'h', rgb(0xff6878)},
                                              {'.', 0}};
  return kPalette.at(letter);
}

// A strip is a line of names behind "=" (to be outlined) or "-" (to be left bare), then rows of pixels in which spaces
// part one sprite from the next, then an empty line.
void read_strip(const std::string& heading, std::istream& sheet, Atlas& atlas) {
  std::vector<std::istringstream> rows;
  for (std::string row; std::getline(sheet, row) && !row.empty();) rows.emplace_back(row);
  std::istringstream names(heading.substr(1));
  for (std::string name; names >> name;) {
    Image image;
    for (int y = 0; y < std::ssize(rows); ++y) {
      std::string letters;
      rows[y] >> letters;
      if (y == 0) image = Image({static_cast<int>(letters.size()), static_cast<int>(rows.size())});
      if (std::ssize(letters) != image.width()) throw std::logic_error("The sprite " + name + " has ragged rows.");
      for (int x = 0; x < image.width(); ++x) image.dot({x, y}, paint_of(letters[x]));
    }
    atlas[name] = heading[0] == '=' ? image.outlined(kInk) : image;
  }
}

Atlas read_atlas() {
  const std::pair<const char*, const char*> sheets[] = {
#include "sprite_sheets.inc"
  };
  Atlas atlas;
  for (const auto& [name, text] : sheets) {
    std::istringstream sheet(text);
    for (std::string line; std::getline(sheet, line);) {
      if (line.starts_with('=') || line.starts_with('-')) read_strip(line, sheet, atlas);
    }
  }
  return atlas;
}

}  // namespace

const Image* find_sprite(std::string_view name) {
  static const Atlas kAtlas = read_atlas();
  const auto found = kAtlas.find(name);
  return found == kAtlas.end() ? nullptr : &found->second;
}

const Image& sprite(std::string_view name) {
  const Image* found = find_sprite(name);
  if (found == nullptr) throw std::logic_error("There is no sprite named " + std::string(name) + ".");
  return *found;
}

}  // namespace slime::client
