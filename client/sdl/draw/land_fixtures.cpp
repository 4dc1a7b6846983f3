// What stands on the ground, and the light and storm over it.
#include <fmt/format.h>

#include "client/sdl/art/sprites.hpp"
#include "client/sdl/draw/blocks.hpp"
#include "client/sdl/draw/land.hpp"
#include "client/sdl/draw/weather.hpp"

namespace slime::client {

namespace {

constexpr int kThinWallPixels = 6;

}  // namespace

void Land::draw_fixtures(int row) const {
  const v1::Map& map = view_.scene.mirror().match().map();
  for (Point tile{tiles().x, row}; tile.x < tiles().right(); ++tile.x) {
    const Cell& here = cell(tile);
    const Rect top = square(tile, here.top_pixels);
    const Point feet{top.centre().x, top.bottom()};
    const Color shade = here.beyond > 0 ? shade_beyond(here.beyond - 1) : 0;
    const Brush brush{.tint = here.is_stormy ? kStormTint : shade};
    const auto stand = [&](const Image& thing) {
      view_.image.ellipse({top.x, top.bottom() - 8, top.w + 2, 9}, with_alpha(kInk, 70));
      view_.image.draw_standing(thing, feet - Point{0, 1}, brush);
    };
    if (here.pile != nullptr) draw_pile(tile);
    draw_thin_walls(tile);
    draw_storm_over(tile);
    if (here.pile != nullptr && here.pile->crate()) stand(sprite("crate"));
    if (here.is_prop) stand(sprite(fmt::format("prop_{}", here.beyond > 0 ? "meadow" : view_.theme.name)));
    if (map.has_shrine() && tile == tile_of(map.shrine())) {
      draw_beacon(view_, feet);
      stand(sprite("shrine"));
    }
  }
}

void Land::draw_lights() const {
  for (int i = 0; i < tiles().w * tiles().h; ++i) {
    const Point tile = tiles().corner() + Point{i % tiles().w, i / tiles().w};
    const Cell& here = cell(tile);
    if (here.is_stormy) continue;
    const Point middle = square(tile, here.ground_pixels).centre();
    const int flicker = rounded(1.5 * std::sin(view_.now * 7 + tile.x * 3 + tile.y));
    if (here.is_prop && here.beyond == 0 && view_.theme.prop_glow != 0)
      draw_glow(view_.image, middle - Point{0, 4}, 40 + flicker, view_.theme.prop_glow);
    const auto is_shore = [&](Point side) { return cell(tile + side).tile.ground == v1::Map::FLOOR; };
    if (here.tile.ground == v1::Map::MAGMA && std::ranges::any_of(kSides, is_shore)) {
      draw_glow(view_.image, middle, 27 + flicker, rgb(0xa03810));
    }
  }
}

void Land::draw_pile(Point tile) const {
  const v1::Pile& pile = *cell(tile).pile;
  const v1::PublicRules& rules = view_.scene.rules();
  for (int i = 0; i < pile.blocks_size(); ++i) {
    const Rect top = square(tile, cell(tile).ground_pixels + (i + 1) * kLevelPixels);
    draw_block(view_.image, rules, pile.blocks(i), top, tile * kTilePixels);
    for (const Rect side : {top.inset(1), Rect{top.x + 1, top.bottom(), top.w - 2, kLevelPixels - 1}}) {
      draw_cracks(view_.image, side, pile.damage(i), rules.materials(pile.blocks(i)).durability());
    }
  }
}

// Each has a post at both ends, which hides the joints.
void Land::draw_thin_walls(Point tile) const {
  const Cell& here = cell(tile);
  const Point corner = square(tile, here.ground_pixels + kThinWallPixels).corner();
  const Ramp& colors = view_.theme.wall_top.colors;
  const auto draw_box = [&](Rect cap, int height, Color color) {
    cap = cap.moved(corner);
    const Rect face{cap.x, cap.bottom(), cap.w, height};
    view_.image.fill({cap.x + 2, cap.y + height, cap.w + 1, cap.h + 2}, with_alpha(kInk, 50));
    view_.image.cover(face, texture_of(view_.theme.wall_face), {face.x + view_.origin.x, 0});
    view_.image.fill(cap, color);
    view_.image.frame({cap.x, cap.y, cap.w, cap.h + height}, kInk);
  };
  const auto draw_post = [&](Point at) { draw_box({at.x - 3, at.y - 4, 6, 5}, kThinWallPixels + 2, colors[3]); };
  if (here.tile.north_wall) {
    draw_box({0, -2, kTilePixels, 4}, kThinWallPixels, colors[1]);
    draw_post({kTilePixels, 0});
  }
  if (here.tile.north_wall || here.tile.west_wall || cell(tile - Point{0, 1}).tile.west_wall) draw_post({});
  if (here.tile.west_wall) {
    draw_box({-2, 1, 5, kTilePixels}, kThinWallPixels, colors[1]);
  }
}

void Land::draw_storm_over(Point tile) const {
  const Cell& here = cell(tile);
  const Rect top = square(tile, here.top_pixels);
  const int drop = std::max(0, here.top_pixels - cell(tile + Point{0, 1}).ground_pixels);
  if (here.is_stormy) darken_with_storm(view_, {top.x, top.y, top.w, top.h + drop});
  for (const Point side : kSides) {
    const Cell& next = cell(tile + side);
    if (here.is_stormy && !next.is_stormy) draw_storm_front(view_, strip(top, side, 0, 4));
    if (here.beyond == 0 && !here.is_doomed && next.is_doomed && !next.is_stormy)
      draw_next_ring(view_, strip(top, side, 0, 2));
  }
}

}  // namespace slime::client
