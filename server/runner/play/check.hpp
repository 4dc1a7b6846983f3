#pragma once

#include "server/runner/play/settings.hpp"

namespace slime::runner {

// Plays the opening of a match with each external bot alone, and names on stderr those that fail. Gives how many did.
int check_bots(const Settings& settings);

}  // namespace slime::runner
