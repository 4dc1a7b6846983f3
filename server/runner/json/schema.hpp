// What reading and writing JSON need to know of a type of message, worked out once.
#pragma once

#include <google/protobuf/descriptor.h>

#include <string>
#include <vector>

namespace slime::runner {

struct JsonField;
using JsonSchema = std::vector<JsonField>;

struct JsonField {
  const google::protobuf::FieldDescriptor* descriptor = nullptr;
  google::protobuf::FieldDescriptor::CppType type{};
  std::string key;  // Quoted, with its colon.
  bool is_repeated = false;
  bool is_optional = false;  // In a oneof, or marked so: left out unless it is set.
  bool is_coordinate = false;
  std::vector<std::string> words;  // An enum's values, by number.
  JsonSchema fields;               // A message's.
};

const JsonSchema& json_schema(const google::protobuf::Descriptor& type);

}  // namespace slime::runner
