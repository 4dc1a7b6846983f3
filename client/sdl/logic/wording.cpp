#include "client/sdl/logic/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "common/utf8.hpp"

namespace slime::client {
namespace {

constexpr std::size_t kMaxLabelCharacters = 24;

std::string capitalised(std::string text) {
  if (!text.empty()) text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
  return text;
}

std::string fate_phrase(v1::Cause cause, std::string_view killer) {
  const std::string by = killer.empty() ? "" : fmt::format(" by {}", killer);
  switch (cause) {
    case v1::DUEL: return "absorbed" + by;
    case v1::STORM: return "taken by the storm";
    case v1::CREATURE: return "caught" + by;
    case v1::BURNED: return "burned" + by;
    case v1::DROWNED: return "drowned" + by;
    case v1::FELL: return killer.empty() ? "fell" : "knocked off" + by;
    case v1::STRUCK: return "struck down" + by;
    case v1::LEFT: return "left";
    case v1::OUT_OF_TIME: return "ran out of time";
    default: return "eliminated";
  }
}

}  // namespace

std::string ordinal(std::uint32_t place) {
  constexpr std::array kEndings{"th", "st", "nd", "rd"};
  return fmt::format("{}{}", place, kEndings[place % 100 / 10 != 1 && place % 10 <= 3 ? place % 10 : 0]);
}

std::string clock_text(double seconds) {
  const int whole = static_cast<int>(std::clamp(seconds, 0., 999 * 60.));
  return fmt::format("{}:{:02}", whole / 60, whole % 60);
}

std::string elimination_text(std::string_view victim, v1::Cause cause, std::string_view killer) {
  return fmt::format("{} {}", victim, fate_phrase(cause, killer));
}

std::string fate_text(v1::Cause cause, std::string_view killer) { return capitalised(fate_phrase(cause, killer)); }

std::string as_label(std::string_view name) {
  std::string text = tidy_text(name, kMaxLabelCharacters);
  std::ranges::replace(text, '_', ' ');
  return capitalised(text);
}

}  // namespace slime::client
