// Blocks and crates.
#pragma once

#include "server/sim/world.hpp"

namespace slime::sim {

constexpr int kBuildLevelsAboveFeet = 2;

// Whether the player may place a block on the adjacent tile, if it has one.
bool can_build(const World& world, BodyId id, Way way);
void build(World& world, const Turn& turn);

// One point of damage to the block that is level with the striker's feet, or else the nearest one.
void strike_block(World& world, BodyId striker, Point at);

void open_crate(World& world, BodyId id);
void give_blocks(World& world, BodyId id, int material, int count);

// Breaks every block outside the ring.
void crumble_outside(World& world, const Ring& ring);
void crumble_all(World& world);

}  // namespace slime::sim
