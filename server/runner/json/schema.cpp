#include "server/runner/json/schema.hpp"

#include <algorithm>
#include <map>

#include "common/words.hpp"

namespace slime::runner {
namespace {

std::vector<std::string> enum_words(const google::protobuf::EnumDescriptor& type) {
  std::vector<std::string> words;
  for (int i = 0; i < type.value_count(); ++i) {
    const std::size_t number = type.value(i)->number();
    words.resize(std::max(words.size(), number + 1));
    words[number] = plain_word(type.value(i)->name());
  }
  return words;
}

JsonSchema make_schema(const google::protobuf::Descriptor& type) {
  JsonSchema schema;
  for (int i = 0; i < type.field_count(); ++i) {
    const google::protobuf::FieldDescriptor& field = *type.field(i);
    schema.push_back({.descriptor = &field,
                      .type = field.cpp_type(),
                      .key = '"' + field.name() + "\":",
                      .is_repeated = field.is_repeated(),
                      .is_optional = field.containing_oneof() != nullptr,
                      .is_coordinate = field.name() == "x" || field.name() == "y"});
    if (field.enum_type() != nullptr) schema.back().words = enum_words(*field.enum_type());
    if (field.message_type() != nullptr) schema.back().fields = make_schema(*field.message_type());
  }
  return schema;
}

}  // namespace

const JsonSchema& json_schema(const google::protobuf::Descriptor& type) {
  thread_local std::map<const google::protobuf::Descriptor*, JsonSchema> schemas;
  const auto [entry, is_new] = schemas.try_emplace(&type);
  if (is_new) entry->second = make_schema(type);
  return entry->second;
}

}  // namespace slime::runner
