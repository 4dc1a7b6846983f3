// Text from people and servers, made fit to show.
#pragma once

#include <utf8proc.h>

#include <array>
#include <string>
#include <string_view>

namespace slime::client {

constexpr std::size_t kMaxShownCharacters = 1024;

// The first characters of a text. A byte that is not UTF-8 becomes U+FFFD, and a control character a space.
inline std::u32string from_utf8(std::string_view text, std::size_t max_characters = kMaxShownCharacters) {
  std::u32string characters;
  while (!text.empty() && characters.size() < max_characters) {
    utf8proc_int32_t code = 0;
    const auto used = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &code);
    if (used < 1) code = 0xfffd;
    characters += utf8proc_category(code) == UTF8PROC_CATEGORY_CC ? U' ' : static_cast<char32_t>(code);
    text.remove_prefix(used < 1 ? 1 : used);
  }
  return characters;
}

inline std::string to_utf8(std::u32string_view characters) {
  std::string text;
  for (const char32_t character : characters) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto used = utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes.data());
    text.append(bytes.begin(), bytes.begin() + used);
  }
  return text;
}

inline std::string tidy_text(std::string_view text, std::size_t max_characters = kMaxShownCharacters) {
  return to_utf8(from_utf8(text, max_characters));
}

}  // namespace slime::client
