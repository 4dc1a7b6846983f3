#pragma once

#include "server/match/match.hpp"
#include "slime/v1/tournament.pb.h"

namespace slime::runner {

// Fills in how the match went. The fields that say which run it belongs to are left alone.
void describe_match(const match::Match& match, v1::MatchRecord& record);

}  // namespace slime::runner
