// What reading and writing JSON need to know of a type of message, worked out once.
#pragma once

#include <google/protobuf/descriptor.h>

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace slime::runner {

// A short text in a block of fixed size, which is copied without a call or a loop.
struct Snippet {
  explicit Snippet(std::string_view text = "");

  std::array<char, 32> bytes{};
  std::size_t size = 0;
};

struct JsonField;
using JsonSchema = std::vector<JsonField>;  // In order of number.

struct JsonField {
  const google::protobuf::FieldDescriptor* descriptor = nullptr;
  google::protobuf::FieldDescriptor::Type type{};
  std::uint32_t tag = 0;  // In the binary form.
  bool is_repeated = false;
  bool is_coordinate = false;
  Snippet key;    // What stands before its first value.
  Snippet blank;  // The whole field when it holds nothing, with a comma. One that is optional is then left out.
  std::vector<std::string> words;     // An enum's values, by number.
  std::vector<Snippet> quoted_words;  // Each with a comma.
  JsonSchema fields;                  // A message's.
};

const JsonSchema& json_schema(const google::protobuf::Descriptor& type);

}  // namespace slime::runner
