#pragma once

#include <cstdint>

#include "proto/codec/replay_file.hpp"

namespace slime::match {

// Plays a replay's commands again under its rules and seed, and compares each tick's state and snapshot, then the
// results. Gives the number of ticks. Throws codec::BadReplay, naming the first bad tick, or saying that the replay is
// incomplete or from other rules.
std::uint32_t verify_replay(codec::ReplayFile file);

}  // namespace slime::match
