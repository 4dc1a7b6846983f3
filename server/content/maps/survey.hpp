// Facts about a layout that both drawn and generated maps need: what is connected, and where things may start.
#pragma once

#include "server/sim/layout.hpp"

namespace slime::content {

enum class IceCounts { AsGround, AsBarrier };

// Sets is_cut_off on all solid ground but the largest connected part.
void mark_cut_off(sim::Grid<sim::Tile>& tiles, IceCounts ice);

// As many home tiles as fit kSpawnGap apart, in reading order.
std::vector<sim::Point> find_spots(const sim::Grid<sim::Tile>& tiles);

// The `count` spots nearest to a tile.
std::vector<sim::Point> spots_nearest(const sim::Layout& layout, sim::Point to, int count);

}  // namespace slime::content
