#include "client/sdl/draw/land.hpp"

#include <fmt/format.h>

#include "client/sdl/art/noise.hpp"
#include "client/sdl/art/sprites.hpp"
#include "client/sdl/draw/weather.hpp"

namespace slime::client {
namespace {

constexpr int kWallPixels = 9;
constexpr int kThinWallPixels = 6;

constexpr int kHighestLevel = 20;  // Of the ground, with blocks on it.
constexpr std::array<Point, 4> kSides{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

bool is_hazard(v1::Map::Ground ground) { return ground >= v1::Map::MAGMA; }

Color shade_beyond(int tiles) { return with_alpha(kInk, std::min(50 + 26 * tiles, 165)); }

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
