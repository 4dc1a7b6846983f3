#include "common/words.hpp"

#include <edlib.h>
#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <charconv>

namespace slime {
namespace {

constexpr std::size_t kMaxQuotedBytes = 80;

int edit_distance(std::string_view a, std::string_view b) {
  const EdlibAlignResult result =
      edlibAlign(a.data(), static_cast<int>(a.size()), b.data(), static_cast<int>(b.size()), edlibDefaultAlignConfig());
  const int distance = result.editDistance;
  edlibFreeAlignResult(result);
  return distance;
}

}  // namespace

std::string plain_word(std::string_view word) {
  std::string plain(word);
  for (char& letter : plain) {
    letter = letter == '-' || letter == ' ' ? '_' : static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  }
  return plain;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kBlanks = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(kBlanks), text.size()));
  return text.substr(0, text.find_last_not_of(kBlanks) + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (const auto piece : std::views::split(text, separator)) pieces.emplace_back(piece.begin(), piece.end());
  return pieces;
}

std::string nearest_word(std::string_view word, std::span<const std::string> valid) {
  const std::string typed = plain_word(word.substr(0, kMaxQuotedBytes));
  const auto cost = [&](const std::string& candidate) {
    const std::string plain = plain_word(candidate);
    const bool is_part_of_it = typed.size() >= 3 && plain.find(typed) != std::string::npos;
    return std::pair(!is_part_of_it, edit_distance(typed, plain));
  };
  return valid.empty() ? "" : *std::ranges::min_element(valid, {}, cost);
}

std::string did_you_mean(std::string_view word, std::span<const std::string> valid) {
  return valid.empty() ? "" : fmt::format(" Did you mean '{}'?", nearest_word(word, valid));
}

std::string in_quotes(std::string_view text) {
  const std::string escaped = fmt::format("{:?}", text.substr(0, kMaxQuotedBytes));
  return fmt::format("'{}{}'", escaped.substr(1, escaped.size() - 2), text.size() > kMaxQuotedBytes ? "..." : "");
}

bool is_quotable(std::string_view text) { return in_quotes(text) == fmt::format("'{}'", text); }

std::optional<std::uint64_t> parse_decimal(std::string_view text) {
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return value;
}

}  // namespace slime
