// What is said once about a match: its start and its results.
#pragma once

#include "server/match/match.hpp"
#include "slime/v1/match.pb.h"

namespace slime::match {

void fill_match_start(const Match& match, v1::MatchStart& start);
void fill_results(const Match& match, v1::Results& results);

// Each tile's reach mask before anything was built, for Map.reach.
std::string first_reach_masks(const sim::World& world);

}  // namespace slime::match
