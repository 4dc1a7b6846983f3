// Text as characters.
#pragma once

#include <string>
#include <string_view>

namespace slime {

bool is_utf8(std::string_view text);

// UTF-8 with no control character, which a terminal would obey.
bool is_printable(std::string_view text);

// The first characters of a text. A byte that is not UTF-8 becomes U+FFFD.
std::u32string from_utf8(std::string_view text, std::size_t max_characters = std::string_view::npos);
std::string to_utf8(std::u32string_view characters);

// The same, fit to show: a control character also becomes a space.
constexpr std::size_t kMaxShownCharacters = 1024;
std::u32string printable_characters(std::string_view text, std::size_t max_characters = kMaxShownCharacters);
std::string tidy_text(std::string_view text, std::size_t max_characters = kMaxShownCharacters);

}  // namespace slime
