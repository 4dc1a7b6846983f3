#include "client/sdl/art/theme.hpp"

#include <map>

#include "client/sdl/art/noise.hpp"

namespace slime::client {
namespace {

using enum Pattern;

constexpr std::array kThemes{
    Theme{.name = "meadow",
          .floor = {Turf, ramp(0x3a7a48, 0x4a9150, 0x5ca456, 0x80c064)},
          .patch = {Turf, ramp(0x54904c, 0x68a854, 0x7cb85c, 0xa8d474)},
          .cliff = {Strata, ramp(0x43291f, 0x65422c, 0x805636, 0x9c7044)},
          .wall_top = {Leaves, ramp(0x1c4a3a, 0x256345, 0x3c9448, 0x8fd454)},
          .wall_face = {Leaves, ramp(0x102a2a, 0x163c32, 0x1e5038, 0x2a683e)},
          .outskirts = Outskirts::Woods,
          .weather = {rgb(0xfff0b8), {14, 6}, 18},
          .gloom = 60},
    Theme{.name = "earth",
          .floor = {Grit, ramp(0x6b4630, 0x8a6240, 0xa0764a, 0xc09a62)},
          .patch = {Turf, ramp(0x546434, 0x6c7c3c, 0x7c8c44, 0xa0ac58)},
          .cliff = {Strata, ramp(0x2e1c1a, 0x4c2e22, 0x68402a, 0x845634)},
          .wall_top = {Stones, ramp(0x40383c, 0x8c8480, 0xa89c90, 0xd4c8b4)},
          .wall_face = {Stones, ramp(0x1e1a20, 0x3a3236, 0x4e4444, 0x6a5c56)},
          .outskirts = Outskirts::Woods,
          .weather = {rgb(0xe8d070), {-9, 10}, 24},
          .gloom = 110},
    Theme{.name = "fire",
          .floor = {Crust, ramp(0x2a1620, 0x483038, 0x5a3e42, 0x7c5650)},
          .patch = {Grit, ramp(0x34242c, 0x584448, 0x685252, 0x887068)},
          .cliff = {Strata, ramp(0x1c0e16, 0x38181e, 0x582220, 0x843422)},
          .wall_top = {Stones, ramp(0x281c2c, 0x6c647c, 0x847c90, 0xb0a8b8)},
          .wall_face = {Strata, ramp(0x120c18, 0x2c2438, 0x3c3248, 0x54445c)},
          .outskirts = Outskirts::Magma,
          .prop_glow = rgb(0xff7828),
          .weather = {rgb(0xffa03a), {6, -26}, 60},
          .gloom = 110},
    Theme{.name = "ice",
          .floor = {Grit, ramp(0xa4b8dc, 0xc8d8ee, 0xdfeaf8, 0xffffff)},
          .patch = {Grit, ramp(0xb8c8e4, 0xe0e8f6, 0xf2f6fc, 0xffffff)},
          .cliff = {Strata, ramp(0x3c5c9c, 0x5480bc, 0x74a4d4, 0xa0ccec)},
          .wall_top = {Stones, ramp(0x5c7cb8, 0x8ca8d8, 0xb4ccec, 0xffffff)},
          .wall_face = {Bricks, ramp(0x22386c, 0x34589c, 0x4878b8, 0x78acdc)},
          .outskirts = Outskirts::Ocean,
          .weather = {rgb(0xffffff), {-16, 24}, 110},
          .gloom = 24},
    Theme{.name = "air",
          .floor = {Turf, ramp(0x4c8c80, 0x62a890, 0x7cbc98, 0xb0dcac)},
          .patch = {Turf, ramp(0x68a078, 0x88bc84, 0x9ccc90, 0xe8f4c8)},
          .cliff = {Strata, ramp(0x4c4468, 0x70648c, 0x9084a4, 0xb4a8bc)},
          .wall_top = {Slabs, ramp(0x9890ac, 0xd0c8cc, 0xe8e0d8, 0xfffcf0)},
          .wall_face = {Bricks, ramp(0x504870, 0x7c7498, 0x9890ac, 0xb8b0c4)},
          .outskirts = Outskirts::Cloud,
          .weather = {rgb(0xffffff), {110, -4}, 30},
          .gloom = 30},
    Theme{.name = "dungeon",
          .floor = {Slabs, ramp(0x2a2c40, 0x42485e, 0x4e566c, 0x646e82)},
          .patch = {Slabs, ramp(0x24303c, 0x3a4c58, 0x465a62, 0x5c7478)},
          .cliff = {Bricks, ramp(0x14141f, 0x282a3c, 0x34384c, 0x464c60)},
          .wall_top = {Stones, ramp(0x3c3c54, 0x6c7088, 0x80869c, 0xa4aabc)},
          .wall_face = {Bricks, ramp(0x100e1a, 0x262438, 0x343248, 0x4c4a62)},
          .outskirts = Outskirts::Rock,
          .prop_glow = rgb(0xffa848),
          .weather = {rgb(0x8ce0b0), {3, -5}, 20},
          .gloom = 190},
    Theme{.name = "mansion",
          .floor = {Planks, ramp(0x46281f, 0x6c422c, 0x805034, 0x94623e)},
          .patch = {Weave, ramp(0x3c1830, 0x54243c, 0x6c3448, 0xb8904c)},
          .has_rugs = true,
          .cliff = {Planks, ramp(0x20121a, 0x3c2220, 0x4c2c24, 0x60382a)},
          .wall_top = {Slabs, ramp(0x8c7458, 0xc8b088, 0xdcc8a0, 0xf4e8c4)},
          .wall_face = {Slabs, ramp(0x2c1024, 0x641c3c, 0x802848, 0xe0b050)},
          .outskirts = Outskirts::Woods,
          .prop_glow = rgb(0xc89040),
          .weather = {rgb(0xffe0a0), {4, 3}, 24},
          .gloom = 160},
    Theme{.name = "siege",
          .floor = {Turf, ramp(0x54603c, 0x6c7c48, 0x7c8c50, 0xa4ac68)},
          .patch = {Grit, ramp(0x6c6c44, 0x8c8c58, 0x9c9864, 0xbcb480)},
          .cliff = {Strata, ramp(0x30221e, 0x4c3828, 0x644a30, 0x80623c)},
          .wall_top = {Slabs, ramp(0x585468, 0x8c8898, 0xa4a0ac, 0xccc8cc)},
          .wall_face = {Bricks, ramp(0x242032, 0x444054, 0x585468, 0x787488)},
          .outskirts = Outskirts::Woods,
          .weather = {rgb(0xd8ccc0), {22, 12}, 40},
          .gloom = 110},
};

struct NamedMaterial {
  std::string_view word;
  Surface surface;
};

constexpr std::array kMaterials{
    NamedMaterial{"wood", {Planks, ramp(0x7a4a28, 0xc88c48, 0xe0a85c, 0xf8d08c)}},
    NamedMaterial{"cobble", {Stones, ramp(0x3c3848, 0x7c7884, 0x98949c, 0xc8c4c4)}},
    NamedMaterial{"brick", {Bricks, ramp(0x4a2c34, 0xa4584c, 0xbc6c58, 0xe09878)}},
    NamedMaterial{"steel", {Plates, ramp(0x34445c, 0x7c9cb8, 0xa8c4d8, 0xf0faff)}},
};

constexpr int kTextureFrames = 16;
constexpr double kTextureFramesPerSecond = 6;

const Image& texture_frame(const Surface& surface, int frame) {
  static std::map<std::pair<const Surface*, int>, Image> painted;
  const auto [entry, is_new] = painted.try_emplace({&surface, frame});
  if (is_new) entry->second = paint_texture(surface, static_cast<double>(frame) / kTextureFrames);
  return entry->second;
}

constexpr int kFloorSpread = 5;  // In textures to a side.

void wear_patches(Image& floor, const Surface& surface) {
  const Image& patch = texture_of(surface);
  Image blots(patch.size());
  Image fraying(patch.size());
  blots.shade(blots.bounds(), [](int x, int y, Color) { return rounded(200 * smooth_noise(x, y, 18, 9)); });
  fraying.shade(blots.bounds(), [](int x, int y, Color) {
    return rounded(30 * smooth_noise(x, y, 12, 2) + 25 * smooth_noise(x, y, 3, 3));
  });
  floor.shade(floor.bounds(), [&](int x, int y, Color plain) {
    const Point at{x % kTexturePixels, y % kTexturePixels};
    const int depth = static_cast<int>(blots.at(Point{x, y} / kFloorSpread) + fraying.at(at)) - 164;
    return depth < 0 ? plain : mix(plain, patch.at(at), depth < 12 ? 128 : 256);
  });
}

void lay_rugs(Image& floor, const Surface& surface) {
  for (int i = 0; i < kFloorSpread * kFloorSpread; ++i) {
    const Point corner = Point{i % kFloorSpread, i / kFloorSpread} * kTexturePixels + Point{2, 2} * kTilePixels;
    const Point size = Point{3 + pick(3, i, 1), 3 + pick(3, i, 2)} * kTilePixels;
    const Rect rug{corner.x, corner.y, size.x, size.y};
    if (pick(4, i, 3) == 0) continue;
    floor.cover(rug, texture_of(surface), {});
    floor.frame(rug, surface.colors[3]);
    floor.frame(rug.inset(2), mix(surface.colors[2], surface.colors[3], 150));
  }
}

}  // namespace

const Theme& theme_named(std::string_view name) {
  const auto* found = std::ranges::find(kThemes, name, &Theme::name);
  return found == kThemes.end() ? kThemes.front() : *found;
}

const Surface& material_surface(std::string_view name, std::size_t index) {
  for (const NamedMaterial& material : kMaterials) {
    if (name.find(material.word) != std::string_view::npos) return material.surface;
  }
  return kMaterials[index % kMaterials.size()].surface;
}

const Image& texture_of(const Surface& surface) { return texture_frame(surface, 0); }

const Image& floor_of(const Theme& theme) {
  static std::map<const Theme*, Image> painted;
  const auto [entry, is_new] = painted.try_emplace(&theme, Point{1, 1} * kTexturePixels * kFloorSpread);
  Image& floor = entry->second;
  if (is_new) {
    floor.cover(floor.bounds(), texture_of(theme.floor), {});
    (theme.has_rugs ? lay_rugs : wear_patches)(floor, theme.patch);
  }
  return floor;
}

const Image& texture_at(const Surface& surface, double seconds) {
  return texture_frame(surface, static_cast<int>(std::fmod(seconds * kTextureFramesPerSecond, kTextureFrames)));
}

}  // namespace slime::client
