#include "common/utf8.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <functional>
#include <optional>

namespace slime {

namespace {

// Takes a character off the front, or else one byte that is not UTF-8.
std::optional<char32_t> take_character(std::string_view& text) {
  utf8proc_int32_t code = 0;
  const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &code);
  text.remove_prefix(size < 1 ? 1 : size);
  return size < 1 ? std::nullopt : std::optional<char32_t>(code);
}

bool is_control(char32_t character) { return utf8proc_category(character) == UTF8PROC_CATEGORY_CC; }

bool is_utf8_of(std::string_view text, const auto& is_allowed) {
  while (!text.empty()) {
    const std::optional<char32_t> character = take_character(text);
    if (!character || !is_allowed(*character)) return false;
  }
  return true;
}

}  // namespace

bool is_utf8(std::string_view text) {
  return is_utf8_of(text, [](char32_t) { return true; });
}
bool is_printable(std::string_view text) { return is_utf8_of(text, std::not_fn(is_control)); }

std::u32string from_utf8(std::string_view text, std::size_t max_characters) {
  std::u32string characters;
  while (!text.empty() && characters.size() < max_characters) characters += take_character(text).value_or(U'\uFFFD');
  return characters;
}

std::string to_utf8(std::u32string_view characters) {
  std::string text;
  for (const char32_t character : characters) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    text.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(character, bytes.data()));
  }
  return text;
}

std::u32string printable_characters(std::string_view text, std::size_t max_characters) {
  std::u32string characters = from_utf8(text, max_characters);
  std::ranges::replace_if(characters, is_control, U' ');
  return characters;
}

std::string tidy_text(std::string_view text, std::size_t max_characters) {
  return to_utf8(printable_characters(text, max_characters));
}

}  // namespace slime
