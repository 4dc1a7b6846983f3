#pragma once

#include <memory>
#include <string>
#include <vector>

#include "server/content/preset.hpp"
#include "server/match/match.hpp"

namespace slime::testing {

using Settings = std::vector<std::string>;  // Each as for --set.

std::shared_ptr<const content::Preset> preset_with(const std::string& name, const Settings& settings = {});

// `count` seats, all played by that built-in bot, or through submit() if it is "".
std::vector<match::Seat> seats_of(const std::string& bot, int count);

// The seven themed battles.
inline const std::vector<std::string> kThemedPresets{"earth", "fire", "ice", "air", "dungeon", "mansion", "siege"};

}  // namespace slime::testing
