// What each kind of place, hazard and block looks like.
#pragma once

#include <string_view>

#include "client/sdl/art/texture.hpp"

namespace slime::client {

// Specks that drift over the view.
struct Weather {
  Color color;
  Point pixels_per_second;
  int count;
};

// What lies beyond the arena's wall.
enum class Outskirts { Woods, Rock, Magma, Ocean, Cloud };

struct Theme {
  std::string_view name;
  Surface floor;
  Surface patch;          // It breaks up the floor, and means nothing.
  bool has_rugs = false;  // Its patches are square to the tiles.
  Surface cliff;
  Surface wall_top;
  Surface wall_face;
  Outskirts outskirts;
  Color prop_glow = 0;
  Weather weather;
  int gloom;  // How dark the view's corners are, from 0 to 256.
};

// The meadow stands in for a name that is not known.
const Theme& theme_named(std::string_view name);

// By the material's name if that is known, or else by its place in the list.
const Surface& material_surface(std::string_view name, std::size_t index);

inline constexpr Surface kIce{Pattern::Glaze, ramp(0x4f9fd0, 0x6cc0e6, 0x8fdcf2, 0xeaffff)};
inline constexpr Surface kMagma{Pattern::Magma, ramp(0x9c2420, 0xdc481e, 0xff8c28, 0xffdc68)};
inline constexpr Surface kOcean{Pattern::Waves, ramp(0x10285c, 0x1a4488, 0x3a82c8, 0xb4e6fa)};
inline constexpr Surface kCloud{Pattern::Puffs, ramp(0x8fb4ec, 0xb8d0f6, 0xdce8fc, 0xfcfcff)};

// The texture of one of the surfaces above, painted when it is first wanted.
const Image& texture_of(const Surface& surface);
// The same, for one that moves.
const Image& texture_at(const Surface& surface, double seconds);
// The floor with its patches. It is wide, so that they are not seen to repeat.
const Image& floor_of(const Theme& theme);

}  // namespace slime::client
