#pragma once

#include "server/content/preset.hpp"
#include "server/content/schema.hpp"

namespace slime::content {

// Reads the drawn map, if any, and checks the keys that depend on each other. Throws InputError.
std::shared_ptr<const Preset> finish_preset(Draft draft);

}  // namespace slime::content
