#include "client/sdl/draw/minimap.hpp"

#include "client/sdl/art/sprites.hpp"
#include "client/sdl/art/theme.hpp"

namespace slime::client {
namespace {

constexpr std::size_t kMaxBodiesMapped = 300;  // More would only be a blur.

Color map_color(const Theme& theme, const codec::Tile& tile) {
  switch (tile.ground) {
    case v1::Map::WALL: return theme.wall_face.colors[1];
    case v1::Map::ICE: return kIce.colors[2];
    case v1::Map::MAGMA: return kMagma.colors[2];
    case v1::Map::OCEAN: return kOcean.colors[1];
    case v1::Map::CLOUD: return kCloud.colors[2];
    default: break;
  }
  if (tile.north_wall || tile.west_wall) return theme.wall_top.colors[0];
  return mix(mix(theme.floor.colors[1], kInk, 40), kWhite, tile.height * 7);
}

}  // namespace

void Minimap::paint(const Scene& scene) {
  const codec::TileMap& tiles = scene.mirror().tiles();
  const Theme& theme = theme_named(scene.mirror().match().map().theme());
  pixels_per_tile_ = 1. * kMinimapPixels / std::max(tiles.width(), tiles.height());
  land_ = Image({std::max(1, rounded(tiles.width() * pixels_per_tile_)),
                 std::max(1, rounded(tiles.height() * pixels_per_tile_))});
  land_.shade(land_.bounds(), [&](int x, int y, Color) {
    return map_color(theme, tiles.at(static_cast<int>((x + 0.5) / pixels_per_tile_),
                                     static_cast<int>((y + 0.5) / pixels_per_tile_)));
  });
  painted_for_ = scene.serial();
}

Rect Minimap::draw(const Pen& pen, const Scene& scene, Spot camera, Point top_right) {
  if (painted_for_ != scene.serial()) paint(scene);
  const codec::Mirror& mirror = scene.mirror();
  const auto pixel_of = [&](double x, double y) {
    return Point{static_cast<int>((x + 0.5) * pixels_per_tile_), static_cast<int>((y + 0.5) * pixels_per_tile_)};
  };
  Image map = land_;
  if (mirror.status().has_storm()) {
    const v1::Storm& storm = mirror.status().storm();
    const auto is_in = [&](const v1::Ring& ring, int x, int y) {
      return is_inside(
          ring, {static_cast<int>((x + 0.5) / pixels_per_tile_), static_cast<int>((y + 0.5) / pixels_per_tile_)});
    };
    map.shade(map.bounds(), [&](int x, int y, Color land) {
      if (!is_in(storm.ring(), x, y)) return mix(land, (x + y) % 4 == 0 ? rgb(0x8038b0) : rgb(0x34125c), 210);
      const auto is_next = [&](int dx, int dy) { return is_in(storm.next(), x + dx, y + dy); };
      return is_next(0, 0) && !(is_next(1, 0) && is_next(-1, 0) && is_next(0, 1) && is_next(0, -1)) ? kWhite : land;
    });
  }
  if (mirror.bodies().size() <= kMaxBodiesMapped) {
    for (const auto& [id, body] : mirror.bodies()) {
      map.dot(pixel_of(body.x(), body.y()), scene.is_contestant(body) ? kGold : kRed);
    }
  }
  const v1::Map& layout = mirror.match().map();
  if (layout.has_shrine() && mirror.tiles().contains(layout.shrine().x(), layout.shrine().y())) {
    map.draw_centred(sprite("spark"), pixel_of(layout.shrine().x(), layout.shrine().y()));
  }
  const Point here = pixel_of(camera.x, camera.y);
  map.fill({here.x - 2, here.y - 2, 5, 5}, kInk);
  map.fill({here.x - 1, here.y - 1, 3, 3}, pen.blinks(0.8) ? kWhite : kLime);

  const Rect area{top_right.x - map.width(), top_right.y, map.width(), map.height()};
  pen.panel(area.inset(-2));
  pen.image.draw(map, area.corner());
  return area;
}

}  // namespace slime::client
