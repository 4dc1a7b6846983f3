// The sound effects, made from a few notes each.
#pragma once

#include <vector>

#include "client/sdl/sound.hpp"

namespace slime::client {

constexpr int kSamplesPerSecond = 22050;

// One channel, from -1 to 1.
std::vector<float> synthesize(Sound sound);

}  // namespace slime::client
