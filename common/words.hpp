// Reading words as people type them.
#pragma once

#include <cstdint>
#include <optional>
#include <ranges>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace slime {

// Lower case, with dashes and spaces as underscores: "Notice-Range" gives "notice_range".
std::string plain_word(std::string_view word);

// Without the spaces, tabs and line ends around it.
std::string_view trimmed(std::string_view text);

// The pieces between separators, empty ones too.
std::vector<std::string_view> split(std::string_view text, char separator);

// The same for lines, one at a time.
inline auto lines_of(std::string_view text) {
  return std::views::split(text, '\n') |
         std::views::transform([](auto line) { return std::string_view(line.begin(), line.end()); });
}

// The valid word that is fewest edits away. Empty if there are none.
std::string nearest_word(std::string_view word, std::span<const std::string> valid);

// " Did you mean 'X'?" with the nearest word, to end an error with.
std::string did_you_mean(std::string_view word, std::span<const std::string> valid);

// The text in single quotes, cut short and with control bytes escaped: safe in a message or a log.
std::string in_quotes(std::string_view text);

// Whether in_quotes() would neither cut nor escape it.
bool is_quotable(std::string_view text);

// Decimal digits and nothing else: no sign, no octal, no overflow.
std::optional<std::uint64_t> parse_decimal(std::string_view text);

}  // namespace slime
