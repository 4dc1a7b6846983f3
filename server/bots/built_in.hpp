#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "server/sim/ids.hpp"

namespace slime::bots {

class Bot;

std::vector<std::string> built_in_bots();
// Null if there is no such bot. `luck` seeds its own choices, and tells nothing of the match's seed.
std::unique_ptr<Bot> make_bot(std::string_view name, std::uint64_t luck);

}  // namespace slime::bots
