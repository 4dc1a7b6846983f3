// Names and chat, which come from strangers.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace slime::host {

// In NFC, with nothing invisible, no control or direction characters, no heaps of accents, and single spaces between
// words. Empty if nothing is left, or the text is not UTF-8.
std::string clean_text(std::string_view text);

// The same for clean names that a reader could take for each other.
std::string look_of(std::string_view name);
// The same for texts that differ only in letter case or width.
std::string fold_case(std::string_view text);

std::size_t count_characters(std::string_view text);
std::string first_characters(std::string_view text, std::size_t count);
bool is_one_line_of_text(std::string_view text);

}  // namespace slime::host
