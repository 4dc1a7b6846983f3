#include "client/sdl/draw/land.hpp"

#include <fmt/format.h>

#include "client/sdl/art/noise.hpp"
#include "client/sdl/art/sprites.hpp"
#include "client/sdl/draw/weather.hpp"

namespace slime::client {
namespace {

constexpr int kWallPixels = 8;
constexpr int kThinWallPixels = 6;
constexpr int kThinWallWidth = 4;
constexpr int kHighestLevel = 20;  // Of the ground, with blocks on it.
constexpr std::array<Point, 4> kSides{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

bool is_hazard(v1::Map::Ground ground) { return ground >= v1::Map::MAGMA; }

// The strip of a rectangle that lies along one of its sides, `depth` pixels in.
Rect strip(Rect area, Point side, int depth = 0, int thickness = 1) {
  if (side.y != 0) return {area.x, side.y < 0 ? area.y + depth : area.bottom() - thickness - depth, area.w, thickness};
  return {side.x < 0 ? area.x + depth : area.right() - thickness - depth, area.y, thickness, area.h};
}

const Image& ground_texture(const View& view, v1::Map::Ground ground) {
  switch (ground) {
    case v1::Map::WALL: return texture_of(view.theme.wall_top);
    case v1::Map::ICE: return texture_of(kIce);
    case v1::Map::MAGMA: return texture_at(kMagma, view.now);
    case v1::Map::OCEAN: return texture_at(kOcean, view.now);
    case v1::Map::CLOUD: return texture_at(kCloud, view.now);
    default: return texture_of(view.theme.floor);
  }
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

}  // namespace

void draw_block(Image& image, const v1::PublicRules& rules, std::size_t material, Rect top, Point texture_at) {
  const Surface& surface = material_surface(rules.materials(material).name(), material);
  const Rect whole{top.x, top.y, top.w, top.h + kLevelPixels};
  image.cover(whole, texture_of(surface), texture_at);
  image.fill({top.x, top.bottom(), top.w, kLevelPixels}, with_alpha(kInk, 105));
  image.frame(top.inset(1), with_alpha(surface.colors[3], 170));
  image.frame(whole, kInk);
}

Land::Land(const View& view) : view_(view) {
  // High ground to the south and low ground to the north are drawn nearer the middle than their rows alone would be.
  const Point first = view.origin / kTilePixels - Point{3, 3};
  const Point size = view.image.size() / kTilePixels + Point{7, 7 + kHighestLevel * kLevelPixels / kTilePixels};
  tiles_ = {first.x, first.y, size.x, size.y};
  cells_.reserve(size.x * size.y);
  for (int i = 0; i < size.x * size.y; ++i) cells_.push_back(look_up(first + Point{i % size.x, i / size.x}));
}

Land::Cell Land::look_up(Point tile) const {
  const codec::Mirror& mirror = view_.scene.mirror();
  const codec::TileMap& map = mirror.tiles();
  const Point inside{std::clamp(tile.x, 0, map.width() - 1), std::clamp(tile.y, 0, map.height() - 1)};
  Cell found{.tile = map.at(inside.x, inside.y), .pile = mirror.find_pile(tile.x, tile.y), .is_beyond = inside != tile};
  codec::Tile& own = found.tile;
  if (found.is_beyond) own = {own.ground >= v1::Map::OCEAN ? own.ground : v1::Map::WALL, own.height};
  if (own.ground == v1::Map::WALL) {
    found.is_prop = !found.is_beyond;
    for (const Point side : kSides) {  // A wall stands above whatever is beside it.
      const codec::Tile next = map.at(inside.x + side.x, inside.y + side.y);
      found.is_prop = found.is_prop && next.ground != v1::Map::WALL;
      if (next.ground != v1::Map::WALL) own.height = std::max(own.height, next.height);
    }
  }
  if (found.is_prop) own.ground = v1::Map::FLOOR;
  found.ground_pixels = own.height * kLevelPixels + (own.ground == v1::Map::WALL ? kWallPixels : 0);
  if (is_hazard(own.ground)) found.ground_pixels -= own.ground == v1::Map::CLOUD ? 10 : 4;
  found.top_pixels = found.ground_pixels + (found.pile != nullptr ? found.pile->blocks_size() * kLevelPixels : 0);
  if (const v1::Status& status = mirror.status(); status.has_storm()) {
    found.is_stormy = !is_inside(status.storm().ring(), tile);
    found.is_doomed = !is_inside(status.storm().next(), tile);
  }
  return found;
}

Rect Land::square(Point tile, int raised_pixels) const {
  const Point corner = tile * kTilePixels - view_.origin;
  return {corner.x, corner.y - raised_pixels, kTilePixels, kTilePixels};
}

void Land::draw_ground(int row) const {
  for (Point tile{tiles().x, row}; tile.x < tiles().right(); ++tile.x) {
    const Rect top = square(tile, cell(tile).ground_pixels);
    const int drop = std::max(0, cell(tile).ground_pixels - cell(tile + Point{0, 1}).ground_pixels);
    if (top.y >= view_.image.height() || top.bottom() + drop <= 0) continue;
    draw_top(tile, top);
    if (drop > 0) draw_face(tile, {top.x, top.bottom(), top.w, drop});
    draw_edges(tile, top);
  }
}

void Land::draw_top(Point tile, Rect top) const {
  constexpr double kLitterChance = 0.07;
  Image& image = view_.image;
  const Cell& here = cell(tile);
  const v1::Map::Ground ground = here.tile.ground;
  const int drift = ground == v1::Map::CLOUD ? rounded(std::fmod(view_.now * 6, kTexturePixels)) : 0;
  image.cover(top, ground_texture(view_, ground), tile * kTilePixels - Point{drift, 0});
  if (is_hazard(ground)) return;
  if (ground == v1::Map::FLOOR && chance(tile.x, tile.y, 1) < kLitterChance) {
    image.draw(sprite(fmt::format("litter_{}{}", view_.theme.name, pick(3, tile.x, tile.y, 2))),
               top.corner() + Point{2 + pick(8, tile.x, tile.y, 3), 3 + pick(9, tile.x, tile.y, 4)}, {.alpha = 200});
  }
  // What is above the camera is lighter, and what is below it darker.
  const int light = std::clamp(rounded((here.tile.height - view_.camera.z) * 16), -70, 44);
  if (light != 0) image.fill(top, light > 0 ? with_alpha(kWhite, light) : with_alpha(kInk, -light));
  if (here.is_beyond) {
    const codec::TileMap& map = view_.scene.mirror().tiles();
    const int away = std::max({-tile.x, -tile.y, tile.x - map.width() + 1, tile.y - map.height() + 1});
    image.fill(top, with_alpha(kInk, std::min(30 * away, 150)));
  }
}

void Land::draw_face(Point tile, Rect face) const {
  Image& image = view_.image;
  const Cell& here = cell(tile);
  if (is_hazard(here.tile.ground)) {
    return image.cover(face, ground_texture(view_, here.tile.ground), (tile + Point{0, 1}) * kTilePixels);
  }
  const Point from{tile.x * kTilePixels, -here.ground_pixels};
  image.cover(face, texture_of(view_.theme.cliff), from);
  if (here.tile.ground == v1::Map::WALL) {
    image.cover({face.x, face.y, face.w, std::min(face.h, kWallPixels)}, texture_of(view_.theme.wall_face),
                {from.x, 0});
  }
  for (int y = kLevelPixels; y + 3 < face.h && here.tile.ground != v1::Map::WALL; y += kLevelPixels) {
    image.fill({face.x, face.y + y, face.w, 1}, with_alpha(kInk, 90));  // Levels can be counted.
  }
  image.fill(strip(face, {0, 1}), with_alpha(kInk, 150));
  for (const Point side : {Point{-1, 0}, Point{1, 0}}) {
    if (cell(tile + side).ground_pixels < here.ground_pixels) image.fill(strip(face, side), with_alpha(kInk, 190));
  }
}

void Land::draw_edges(Point tile, Rect top) const {
  Image& image = view_.image;
  const Cell& here = cell(tile);
  const v1::Map::Ground ground = here.tile.ground;
  for (const Point side : kSides) {
    const Cell& next = cell(tile + side);
    if (is_hazard(ground) && is_hazard(next.tile.ground)) continue;
    if (next.ground_pixels < here.ground_pixels) {
      if (side.y <= 0) image.fill(strip(top, side), with_alpha(kInk, 190));
      image.fill(strip(top, side, side.y > 0 ? 0 : 1), with_alpha(kWhite, 80));
      if (next.tile.ground == v1::Map::MAGMA) image.fill(strip(top, side, 1, 3), with_alpha(kMagma.colors[1], 80));
    } else if (ground == v1::Map::OCEAN || ground == v1::Map::MAGMA) {  // Surf, or a white heat.
      const int reach = 1 + rounded(arc(std::fmod(view_.now / 1.6 + chance(tile.x, tile.y) / 3, 1)));
      image.fill(strip(top, side, 0, reach), (ground == v1::Map::OCEAN ? kOcean : kMagma).colors[3]);
    } else if (next.top_pixels > here.ground_pixels && side.x + side.y < 0) {
      image.fill(strip(top, side, 0, side.x < 0 ? 4 : 3), with_alpha(kInk, 60));
    } else if (ground == v1::Map::ICE && next.tile.ground == v1::Map::FLOOR) {
      image.fill(strip(top, side), kIce.colors[0]);
    }
  }
}

void Land::draw_fixtures(int row) const {
  const v1::Map& map = view_.scene.mirror().match().map();
  for (Point tile{tiles().x, row}; tile.x < tiles().right(); ++tile.x) {
    const Cell& here = cell(tile);
    const Rect top = square(tile, here.top_pixels);
    const Point feet{top.centre().x, top.bottom()};
    const Brush brush{.tint = here.is_stormy ? kStormTint : 0};
    const auto stand = [&](const Image& thing) {
      view_.image.ellipse({top.x, top.bottom() - 8, top.w + 2, 9}, with_alpha(kInk, 70));
      view_.image.draw_standing(thing, feet - Point{0, 1}, brush);
    };
    if (here.pile != nullptr) draw_pile(tile);
    draw_thin_walls(tile);
    draw_storm_over(tile);
    if (here.pile != nullptr && here.pile->crate()) stand(sprite("crate"));
    if (here.is_prop) stand(sprite(fmt::format("prop_{}", view_.theme.name)));
    if (map.has_shrine() && tile == tile_of(map.shrine())) {
      draw_beacon(view_, feet);
      stand(sprite("shrine"));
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

void Land::draw_thin_walls(Point tile) const {
  const Cell& here = cell(tile);
  const Rect ground = square(tile, here.ground_pixels + kThinWallPixels);
  const Point corner = ground.corner() - Point{kThinWallWidth, kThinWallWidth} / 2;
  const Ramp& colors = view_.theme.wall_top.colors;
  const auto draw_wall = [&](Point size) {
    const Rect cap{corner.x, corner.y, size.x, size.y};
    const Rect face{cap.x, cap.bottom(), cap.w, kThinWallPixels};
    view_.image.fill({cap.x + 2, cap.y + kThinWallPixels, cap.w + 1, cap.h + 2}, with_alpha(kInk, 50));
    view_.image.cover(face, texture_of(view_.theme.wall_face), {face.x + view_.origin.x, 0});
    view_.image.fill(strip(face, {0, 1}), kInk);
    view_.image.fill(cap, colors[2]);
    view_.image.fill(strip(cap, size.x > size.y ? Point{0, 1} : Point{1, 0}), colors[0]);
    view_.image.fill(strip(cap, size.x > size.y ? Point{0, -1} : Point{-1, 0}), colors[3]);
  };
  if (here.tile.north_wall) draw_wall({kTilePixels + kThinWallWidth, kThinWallWidth});
  if (here.tile.west_wall) draw_wall({kThinWallWidth, kTilePixels + kThinWallWidth});
}

void Land::draw_storm_over(Point tile) const {
  const Cell& here = cell(tile);
  const Rect top = square(tile, here.top_pixels);
  const int drop = std::max(0, here.top_pixels - cell(tile + Point{0, 1}).ground_pixels);
  if (here.is_stormy) darken_with_storm(view_, {top.x, top.y, top.w, top.h + drop});
  for (const Point side : kSides) {
    const Cell& next = cell(tile + side);
    if (here.is_stormy && !next.is_stormy) draw_storm_front(view_, strip(top, side, 0, 4));
    if (!here.is_doomed && next.is_doomed && !next.is_stormy) draw_next_ring(view_, strip(top, side, 0, 2));
  }
}

}  // namespace slime::client
