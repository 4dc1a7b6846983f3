// A viewer's whole view.
#pragma once

#include <string_view>

#include "server/match/match.hpp"
#include "server/match/snapshots/audience.hpp"

namespace slime::match {

// Bodies are in order of id, and tiles in reading order. `first_reach` is Map.reach, and matters only for the whole
// arena.
void fill_keyframe(const Match& match, const Gaze& gaze, std::string_view first_reach, v1::Snapshot& out);

// With its plan, for the whole arena.
void fill_body_for(const Match& match, const Gaze& gaze, sim::BodyId id, v1::Body& out);
void fill_tile_reach(const sim::World& world, sim::Point at, v1::TileReach& out);

}  // namespace slime::match
