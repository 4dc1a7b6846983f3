// The atlas: every drawn sprite, read from sprites/*.txt, which are built into the program.
#pragma once

#include <string_view>

#include "client/sdl/art/image.hpp"

namespace slime::client {

// Null if there is none of that name.
const Image* find_sprite(std::string_view name);
// For a name that is written in the code.
const Image& sprite(std::string_view name);

}  // namespace slime::client
