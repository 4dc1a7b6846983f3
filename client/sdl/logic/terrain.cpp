#include "client/sdl/logic/terrain.hpp"

namespace slime::client {

Point offset_of(v1::Direction direction) {
  return {(direction == v1::EAST) - (direction == v1::WEST), (direction == v1::SOUTH) - (direction == v1::NORTH)};
}

int surface_level(const codec::Mirror& mirror, Point tile) {
  const v1::Pile* pile = mirror.find_pile(tile.x, tile.y);
  return mirror.tiles().at(tile.x, tile.y).height + (pile != nullptr ? pile->blocks_size() : 0);
}

Spot spot_on(const codec::Mirror& mirror, Point tile) {
  return {1. * tile.x, 1. * tile.y, 1. * surface_level(mirror, tile)};
}

bool looks_open(const codec::Mirror& mirror, Point from, v1::Direction direction) {
  const Point to = from + offset_of(direction);
  const codec::Tile edge_owner = mirror.tiles().at(std::max(from.x, to.x), std::max(from.y, to.y));
  const auto is_in_the_way = [&](const auto& entry) {
    return entry.first != mirror.self().body() && tile_of(entry.second) == to;
  };
  return mirror.tiles().at(to.x, to.y).ground != v1::Map::WALL &&
         !(from.x == to.x ? edge_owner.north_wall : edge_owner.west_wall) &&
         surface_level(mirror, to) <= surface_level(mirror, from) + 1 &&
         std::ranges::none_of(mirror.bodies(), is_in_the_way);
}

bool is_inside(const v1::Ring& ring, Point tile) {
  const double dx = 1. * tile.x - ring.x();
  const double dy = 1. * tile.y - ring.y();
  return dx * dx + dy * dy <= 1. * ring.radius() * ring.radius();
}

}  // namespace slime::client
