#pragma once

#include <string>
#include <string_view>

namespace slime::runner {

// The text as one word of a shell command, quoted if it needs to be.
std::string shell_word(std::string_view text);

}  // namespace slime::runner
