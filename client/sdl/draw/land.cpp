#include "client/sdl/draw/land.hpp"

#include <fmt/format.h>

#include "client/sdl/art/noise.hpp"
#include "client/sdl/art/sprites.hpp"

namespace slime::client {
namespace {

constexpr int kWallPixels = 9;

constexpr int kHighestLevel = 20;  // Of the ground, with blocks on it.

bool is_hazard(v1::Map::Ground ground) { return ground >= v1::Map::MAGMA; }

const Image& ground_texture(const View& view, v1::Map::Ground ground) {
  switch (ground) {
    case v1::Map::WALL: return texture_of(view.theme.wall_top);
    case v1::Map::ICE: return texture_of(kIce);
    case v1::Map::MAGMA: return texture_at(kMagma, view.now);
    case v1::Map::OCEAN: return texture_at(kOcean, view.now);
    case v1::Map::CLOUD: return texture_at(kCloud, view.now);
    default: return floor_of(view.theme);
  }
}

// A gap in a ledge has no height of its own. Its cloud is shown just under the ledge, where it can be seen.
int cloud_level(const codec::TileMap& map, Point tile) {
  constexpr int kWidestGap = 8;
  for (int i = 1; i <= kWidestGap; ++i) {
    for (const int x : {tile.x - i, tile.x + i}) {
      if (const codec::Tile beside = map.at(x, tile.y); beside.ground == v1::Map::FLOOR) return beside.height;
    }
  }
  return map.at(tile.x, tile.y).height;
}

// Takes three pixels off a corner and outlines what is left. `inward` points from the corner into the shape.
void round_corner(Image& image, Point corner, Point inward, Color behind) {
  for (const Point step : {Point{0, 0}, {inward.x, 0}, {0, inward.y}}) image.dot(corner + step, behind);
  image.dot(corner + inward, kInk);
}

}  // namespace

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
  Cell found =
      inside == tile ? Cell{map.at(tile.x, tile.y), mirror.find_pile(tile.x, tile.y)} : look_up_outskirts(tile, inside);
  codec::Tile& own = found.tile;
  if (own.ground == v1::Map::CLOUD) own.height = cloud_level(map, inside);
  if (own.ground == v1::Map::WALL && found.beyond == 0) {
    found.is_prop = true;
    for (const Point side : kSides) {  // A wall stands above whatever is beside it.
      const codec::Tile next = map.at(tile.x + side.x, tile.y + side.y);
      found.is_prop = found.is_prop && next.ground != v1::Map::WALL;
      if (next.ground != v1::Map::WALL) own.height = std::max(own.height, next.height);
    }
  }
  if (found.is_prop) own.ground = v1::Map::FLOOR;
  found.ground_pixels = own.height * kLevelPixels + (own.ground == v1::Map::WALL ? kWallPixels : 0);
  if (is_hazard(own.ground)) found.ground_pixels -= own.ground == v1::Map::CLOUD ? 6 : 4;
  found.top_pixels = found.ground_pixels + (found.pile != nullptr ? found.pile->blocks_size() * kLevelPixels : 0);
  if (const v1::Status& status = mirror.status(); status.has_storm()) {
    found.is_stormy = !is_inside(status.storm().ring(), tile);
    found.is_doomed = !is_inside(status.storm().next(), tile);
  }
  return found;
}

Land::Cell Land::look_up_outskirts(Point tile, Point nearest) const {
  constexpr std::array kGrounds{v1::Map::FLOOR, v1::Map::WALL, v1::Map::MAGMA, v1::Map::OCEAN, v1::Map::CLOUD};
  const codec::Tile edge = view_.scene.mirror().tiles().at(nearest.x, nearest.y);
  Cell found{.tile = {kGrounds[static_cast<int>(view_.theme.outskirts)], edge.height},
             .beyond = std::max(std::abs(tile.x - nearest.x), std::abs(tile.y - nearest.y))};
  if (found.beyond == 1 && edge.ground != v1::Map::WALL && edge.ground < v1::Map::OCEAN)
    found.tile.ground = v1::Map::WALL;
  found.is_prop = found.tile.ground == v1::Map::FLOOR && chance(tile.x, tile.y, 5) < 0.6;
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
    if (top.y < view_.image.height() && top.bottom() + drop > 0) draw_tile(tile, top, drop);
  }
}

void Land::draw_tile(Point tile, Rect top, int drop) const {
  Image& image = view_.image;
  const std::array behind{image.at(top.corner()), image.at({top.right() - 1, top.y})};
  draw_top(tile, top);
  if (drop > 0) draw_face(tile, {top.x, top.bottom(), top.w, drop});
  for (const Point side : kSides) draw_edge(tile, top, side);
  if (is_hazard(cell(tile).tile.ground)) return;
  const auto is_lower = [&](Point side) { return cell(tile + side).ground_pixels < cell(tile).ground_pixels; };
  for (const int side : {-1, 1}) {
    const int x = side < 0 ? top.x : top.right() - 1;
    if (is_lower({side, 0}) && is_lower({0, -1})) round_corner(image, {x, top.y}, {-side, 1}, behind[side > 0]);
    if (is_lower({side, 0}) && drop > 0)
      round_corner(image, {x, top.bottom() + drop - 1}, {-side, -1}, view_.theme.floor.colors[0]);
  }
}

void Land::draw_top(Point tile, Rect top) const {
  constexpr double kLitterChance = 0.06;
  Image& image = view_.image;
  const Cell& here = cell(tile);
  const v1::Map::Ground ground = here.tile.ground;
  const int drift = ground == v1::Map::CLOUD ? rounded(std::fmod(view_.now * 6, kTexturePixels)) : 0;
  const bool is_woods = here.beyond > 0 && ground == v1::Map::FLOOR;
  image.cover(top, is_woods ? floor_of(theme_named("meadow")) : ground_texture(view_, ground),
              tile * kTilePixels - Point{drift, 0});
  if (here.beyond > 0 && ground < v1::Map::OCEAN) return image.fill(top, shade_beyond(here.beyond));
  if (is_hazard(ground)) return;
  if (ground == v1::Map::FLOOR && chance(tile.x, tile.y, 1) < kLitterChance) {
    image.draw(sprite(fmt::format("litter_{}{}", view_.theme.name, pick(3, tile.x, tile.y, 2))),
               top.corner() + Point{2 + pick(8, tile.x, tile.y, 3), 3 + pick(9, tile.x, tile.y, 4)}, {.alpha = 170});
  }
  // What is above the camera is lighter, and what is below it darker.
  const int light = std::clamp(rounded((here.tile.height - view_.camera.z) * 20), -72, 50);
  if (light != 0) image.fill(top, light > 0 ? with_alpha(kWhite, light) : with_alpha(kInk, -light));
}

void Land::draw_face(Point tile, Rect face) const {
  Image& image = view_.image;
  const Cell& here = cell(tile);
  if (is_hazard(here.tile.ground)) {
    image.cover(face, ground_texture(view_, here.tile.ground), (tile + Point{0, 1}) * kTilePixels);
    if (here.beyond > 0 && here.tile.ground == v1::Map::MAGMA) image.fill(face, shade_beyond(here.beyond));
    return;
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
  image.fill(strip(face, {0, 1}), with_alpha(kInk, 200));
  if (here.beyond > 0) image.fill(face, shade_beyond(here.beyond));
  for (const Point side : {Point{-1, 0}, Point{1, 0}}) {
    if (cell(tile + side).ground_pixels < here.ground_pixels) image.fill(strip(face, side), with_alpha(kInk, 190));
  }
}

void Land::draw_edge(Point tile, Rect top, Point side) const {
  Image& image = view_.image;
  const Cell& here = cell(tile);
  const Cell& next = cell(tile + side);
  const v1::Map::Ground ground = here.tile.ground;
  if ((is_hazard(ground) && is_hazard(next.tile.ground)) || (here.beyond > 0 && ground == v1::Map::FLOOR)) return;
  if (next.ground_pixels < here.ground_pixels) {
    const Surface& surface = ground == v1::Map::WALL ? view_.theme.wall_top : view_.theme.floor;
    if (side.y <= 0) image.fill(strip(top, side), with_alpha(kInk, 220));
    image.fill(strip(top, side, side.y > 0 ? 0 : 1), with_alpha(surface.colors[3], 200));
  } else if (ground == v1::Map::OCEAN || ground == v1::Map::MAGMA) {  // Surf, or a white heat.
    const int reach = 1 + rounded(arc(std::fmod(view_.now / 1.6 + chance(tile.x, tile.y) / 3, 1)));
    image.fill(strip(top, side, 0, reach), (ground == v1::Map::OCEAN ? kOcean : kMagma).colors[3]);
  } else if (next.top_pixels > here.ground_pixels && side.y <= 0) {  // The light is from the north-west.
    image.fill(strip(top, side, 0, side.x > 0 ? 2 : 3 - 2 * side.x), with_alpha(kInk, 70));
  } else if (ground == v1::Map::ICE && next.tile.ground == v1::Map::FLOOR) {
    image.fill(strip(top, side), kIce.colors[0]);
  }
}

}  // namespace slime::client
