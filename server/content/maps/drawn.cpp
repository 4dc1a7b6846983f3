#include "server/content/maps/drawn.hpp"

#include <fmt/format.h>

#include "common/input_error.hpp"
#include "server/content/maps/sheet.hpp"
#include "server/content/maps/survey.hpp"

namespace slime::content {
namespace {

using sim::Point;

// The first six are in the order of sim::Ground. Then come floor with a spawn, a crate and the shrine.
constexpr std::string_view kGroundAlphabet = ".#*^~%SCX";
constexpr std::size_t kGroundKinds = 6;
// The other layers accept the ground's characters as blanks, so that they can begin as copies of it.
constexpr std::string_view kHeightAlphabet = "0123456789.#*^~%SCX";
constexpr std::string_view kWallAlphabet = "|_L.#*^~%SCX";

void read_ground(const Sheet& ground, sim::Layout& layout) {
  for_each_tile(ground.bounds(), [&](Point at) {
    const std::size_t kind = kGroundAlphabet.find(ground[at]);
    layout.tiles[at].ground = kind < kGroundKinds ? static_cast<sim::Ground>(kind) : sim::Ground::Floor;
    if (ground[at] == 'S') layout.spawns.push_back(at);
    if (ground[at] == 'C') layout.crates.push_back(at);
    if (ground[at] == 'X' && std::exchange(layout.shrine, at))
      throw InputError(ground.remark(at, "has a second shrine."));
  });
}

template <class Visit>
void read_overlay(const Drawing& drawing, std::string_view key, std::string_view alphabet, const Sheet& ground,
                  const Visit& visit) {
  if (drawing.text.empty()) return;
  const Sheet sheet(drawing, key, alphabet);
  if (sheet.bounds() != ground.bounds()) {
    throw InputError(sheet.remark({}, fmt::format("is {} by {} tiles, but the ground is {} by {}.", sheet.width(),
                                                  sheet.height(), ground.width(), ground.height())));
  }
  for_each_tile(sheet.bounds(), [&](Point at) { visit(at, sheet[at]); });
}

void check_spawns(const Sheet& ground, const sim::Layout& layout) {
  for (const Point spawn : layout.spawns) {
    if (layout.tiles[spawn].is_cut_off)
      throw InputError(ground.remark(spawn, "has a spawn that is cut off from the main ground."));
    const sim::Rect near = sim::Rect::around(spawn, sim::kSpawnGap - 1, sim::kSpawnGap - 1).clipped_to(ground.bounds());
    for_each_tile(near, [&](Point other) {
      if (ground[other] != 'S' || !reads_before(other, spawn)) return;
      throw InputError(
          ground.remark(spawn, fmt::format("has a spawn less than {} tiles from another.", sim::kSpawnGap)));
    });
  }
  if (layout.shrine && layout.tiles[*layout.shrine].is_cut_off) {
    throw InputError(ground.remark(*layout.shrine, "has a shrine that is cut off from the main ground."));
  }
}

void state_cut_off_ground(const Sheet& ground, DrawnMap& map) {
  std::optional<Point> first;
  int count = 0;
  for_each_tile(ground.bounds(), [&](Point at) {
    if (map.layout.tiles[at].is_cut_off && count++ == 0) first = at;
  });
  if (!first) return;
  map.repairs.push_back(ground.remark(
      *first,
      fmt::format(
          "is cut off from the main ground here ({} tile{} in all). Nothing starts there, and no ring closes there.",
          count, count == 1 ? "" : "s")));
}

void read_routes(const MapSource& source, sim::Layout& layout) {
  for (const std::vector<int>& numbers : source.routes) {
    const auto reject = [&](std::string_view complaint) {
      throw InputError(
          fmt::format("{}: 'map.routes': route {} {}.", source.routes_origin, layout.routes.size(), complaint));
    };
    std::vector<Point>& route = layout.routes.emplace_back();
    if (numbers.size() % 2 != 0) reject("needs an x and a y for each stop");
    for (std::size_t i = 0; i < numbers.size(); i += 2) {
      const Point stop = route.emplace_back(numbers[i], numbers[i + 1]);
      if (!layout.is_home(stop)) {
        reject(fmt::format("stops at {}, {}, which is not floor on the main ground", stop.x, stop.y));
      }
    }
  }
}

}  // namespace

DrawnMap read_drawn_map(const MapSource& source) {
  const Sheet ground(source.ground, "map.ground", kGroundAlphabet);
  DrawnMap map{.layout = {.theme = source.theme, .tiles = {ground.width(), ground.height()}},
               .origin = ground.remark({}, "")};
  sim::Layout& layout = map.layout;
  read_ground(ground, layout);
  read_overlay(source.heights, "map.heights", kHeightAlphabet, ground, [&](Point at, char c) {
    if (c >= '0' && c <= '9') layout.tiles[at].height = c - '0';
  });
  read_overlay(source.walls, "map.walls", kWallAlphabet, ground, [&](Point at, char c) {
    if (c == '|' || c == 'L') layout.add_thin_wall(at, sim::Way::West);
    if (c == '_' || c == 'L') layout.add_thin_wall(at, sim::Way::South);
  });
  mark_cut_off(layout.tiles, IceCounts::AsGround);
  check_spawns(ground, layout);
  state_cut_off_ground(ground, map);
  read_routes(source, layout);
  layout.spots = find_spots(layout.tiles);
  std::erase_if(layout.spots, [&](Point spot) { return ground[spot] == 'C' || ground[spot] == 'X'; });
  return map;
}

}  // namespace slime::content
