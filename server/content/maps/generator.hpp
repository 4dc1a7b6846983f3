// Generated maps: connected, with no dead ends, and with a spot for every contestant.
#pragma once

#include "server/content/maps/map_source.hpp"
#include "server/sim/layout.hpp"

namespace slime::content {

constexpr int kMinGeneratedSide = 12;
constexpr int kMinTilesPerContestant = 20;

// The most contestants that the source's maps can hold.
int generated_capacity(const MapSource& source);

sim::Layout generate_layout(const MapSource& source, sim::Theme theme, int contestants, const sim::Seed& seed);

// Puts a shrine at the top of the board, and the party's spawns at the bottom.
void add_pilgrimage(sim::Layout& layout, int players);

}  // namespace slime::content
