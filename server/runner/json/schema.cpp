#include "server/runner/json/schema.hpp"

#include <google/protobuf/wire_format.h>

#include <algorithm>
#include <map>
#include <stdexcept>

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

std::string blank_value(const JsonField& field) {
  if (field.is_repeated) return "]";
  switch (field.type) {
    case google::protobuf::FieldDescriptor::TYPE_MESSAGE: return "null";
    case google::protobuf::FieldDescriptor::TYPE_STRING: return R"("")";
    case google::protobuf::FieldDescriptor::TYPE_BOOL: return "false";
    case google::protobuf::FieldDescriptor::TYPE_ENUM: return '"' + field.words[0] + '"';
    default: return "0";
  }
}

JsonSchema make_schema(const google::protobuf::Descriptor& type) {
  JsonSchema schema;
  for (int i = 0; i < type.field_count(); ++i) {
    const google::protobuf::FieldDescriptor& source = *type.field(i);
    const std::string key = '"' + source.name() + (source.is_repeated() ? "\":[" : "\":");
    JsonField field{.descriptor = &source,
                    .type = source.type(),
                    .tag = google::protobuf::internal::WireFormat::MakeTag(&source),
                    .is_repeated = source.is_repeated(),
                    .is_coordinate = source.name() == "x" || source.name() == "y",
                    .key = Snippet(key),
                    .blank = Snippet()};
    if (source.enum_type() != nullptr) field.words = enum_words(*source.enum_type());
    for (const std::string& word : field.words) field.quoted_words.emplace_back('"' + word + "\",");
    if (source.message_type() != nullptr) field.fields = make_schema(*source.message_type());
    if (source.containing_oneof() == nullptr) field.blank = Snippet(key + blank_value(field) + ',');
    schema.push_back(std::move(field));
  }
  std::ranges::sort(schema, {}, &JsonField::tag);
  return schema;
}

}  // namespace

Snippet::Snippet(std::string_view text) : size(text.copy(bytes.data(), bytes.size())) {
  if (size < text.size()) throw std::logic_error("a name is too long for JSON: " + std::string(text));
}

const JsonSchema& json_schema(const google::protobuf::Descriptor& type) {
  thread_local std::map<const google::protobuf::Descriptor*, JsonSchema> schemas;
  const auto [entry, is_new] = schemas.try_emplace(&type);
  if (is_new) entry->second = make_schema(type);
  return entry->second;
}

}  // namespace slime::runner
