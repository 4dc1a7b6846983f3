#include "client/sdl/draw/blocks.hpp"

#include <fmt/format.h>

#include "client/sdl/art/sprites.hpp"
#include "client/sdl/art/theme.hpp"

namespace slime::client {

void draw_block(Image& image, const v1::PublicRules& rules, std::size_t material, Rect top, Point texture_at) {
  const Surface& surface = material_surface(rules.materials(material).name(), material);
  const Rect whole{top.x, top.y, top.w, top.h + kLevelPixels};
  image.cover(whole, texture_of(surface), texture_at);
  image.fill({top.x, top.bottom(), top.w, kLevelPixels}, with_alpha(kInk, 105));
  image.frame(top.inset(1), with_alpha(surface.colors[3], 170));
  image.frame(whole, kInk);
}

void draw_cracks(Image& image, Rect area, std::uint32_t damage, std::uint32_t durability) {
  if (damage == 0) return;
  const Image& cracks = sprite(fmt::format("cracks{}", 1 + rounded(2 * progress(damage - 1., durability - 2.))));
  const Point corner = area.centre() - cracks.size() / 2;
  image.shade(area, [&](int x, int y, Color below) {
    const Color crack = cracks.at(Point{x, y} - corner);
    return crack != 0 ? mix(below, crack, 200) : below;
  });
}

}  // namespace slime::client
