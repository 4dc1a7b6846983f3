// Small, flat JSON objects.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace slime {

struct JsonMember {
  std::string_view key;
  std::variant<std::int64_t, double, std::string_view> value;
};

// One line, without its end. Fractions have at most two decimals, and a byte that is not UTF-8 becomes U+FFFD.
std::string json_object(const std::vector<JsonMember>& members);

// The text at a JSON pointer, as "/status/state". Empty if there is none, or if `json` is not JSON.
std::string json_text_at(std::string_view json, const char* pointer);

}  // namespace slime
