#include <fmt/format.h>
#include <rapidjson/document.h>

#include <algorithm>
#include <array>

#include "common/words.hpp"
#include "server/runner/json/json.hpp"
#include "server/runner/json/schema.hpp"

namespace slime::runner {
namespace {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;
using google::protobuf::Reflection;

// Memory that starts on the stack, so that a short line needs no allocation.
using JsonPool = rapidjson::MemoryPoolAllocator<>;
using JsonDocument = rapidjson::GenericDocument<rapidjson::UTF8<>, JsonPool, JsonPool>;

std::string_view text_of(const rapidjson::Value& value) { return {value.GetString(), value.GetStringLength()}; }

void expect(bool holds, const JsonField& field, std::string_view wanted) {
  if (!holds) throw JsonError(fmt::format("'{}' must be {}", field.descriptor->name(), wanted));
}

int enum_number(const rapidjson::Value& value, const JsonField& field) {
  const auto found = std::ranges::find(field.words, value.IsString() ? plain_word(text_of(value)) : "?");
  if (found == field.words.end()) {
    auto choices = field.words;
    std::erase_if(choices, [](const std::string& word) { return word.starts_with("no_"); });
    expect(false, field, fmt::format("one of {}", fmt::join(choices, ", ")));
  }
  return static_cast<int>(found - field.words.begin());
}

class JsonParser {
 public:
  explicit JsonParser(UnknownKeys unknown_keys) : unknown_keys_(unknown_keys) {}

  void object(const rapidjson::Value& value, Message& message, const JsonSchema& schema) const {
    const Reflection& reflection = *message.GetReflection();
    std::size_t next = 0;
    for (const auto& member : value.GetObject()) {
      const JsonField* field = find(text_of(member.name), schema, next);
      if (field == nullptr || member.value.IsNull()) continue;
      next = field - schema.data() + 1;
      if (field->descriptor->containing_oneof() != nullptr) check_alone(message, *field);
      if (field->is_repeated) {
        expect(member.value.IsArray(), *field, "a list");
        for (const rapidjson::Value& element : member.value.GetArray()) put(element, message, reflection, *field);
      } else {
        put(member.value, message, reflection, *field);
      }
    }
  }

 private:
  // Keys mostly come in the schema's order, so `likely` is tried first.
  const JsonField* find(std::string_view key, const JsonSchema& schema, std::size_t likely) const {
    const auto name = [](const JsonField& field) -> const std::string& { return field.descriptor->name(); };
    if (likely < schema.size() && name(schema[likely]) == key) return &schema[likely];
    const auto found = std::ranges::find(schema, plain_word(key), name);
    if (found != schema.end()) return &*found;
    if (unknown_keys_ == UnknownKeys::Ignore) return nullptr;
    std::vector<std::string> names;
    std::ranges::transform(schema, std::back_inserter(names), name);
    throw JsonError(fmt::format("there is no key {} (the nearest is '{}')", in_quotes(key), nearest_word(key, names)));
  }

  static void check_alone(const Message& message, const JsonField& field) {
    const auto* rival = message.GetReflection()->GetOneofFieldDescriptor(message, field.descriptor->containing_oneof());
    if (rival == nullptr) return;
    throw JsonError(fmt::format("'{}' and '{}' cannot go together", rival->name(), field.descriptor->name()));
  }

  void put(const rapidjson::Value& value, Message& message, const Reflection& to, const JsonField& field) const {
    const auto store = [&](auto set, auto add, auto content) {
      (to.*(field.is_repeated ? add : set))(&message, field.descriptor, std::move(content));
    };
    switch (field.type) {
      case FieldDescriptor::TYPE_UINT32:
        expect(value.IsUint(), field, "a whole number from 0 to 4294967295");
        return store(&Reflection::SetUInt32, &Reflection::AddUInt32, value.GetUint());
      case FieldDescriptor::TYPE_UINT64:
        expect(value.IsUint64(), field, "a whole number, 0 or more");
        return store(&Reflection::SetUInt64, &Reflection::AddUInt64, value.GetUint64());
      case FieldDescriptor::TYPE_BOOL:
        expect(value.IsBool(), field, "true or false");
        return store(&Reflection::SetBool, &Reflection::AddBool, value.GetBool());
      case FieldDescriptor::TYPE_ENUM:
        return store(&Reflection::SetEnumValue, &Reflection::AddEnumValue, enum_number(value, field));
      case FieldDescriptor::TYPE_STRING:
        expect(value.IsString(), field, "text");
        return store(&Reflection::SetString, &Reflection::AddString, std::string(text_of(value)));
      case FieldDescriptor::TYPE_MESSAGE: {
        expect(value.IsObject(), field, "an object");
        const FieldDescriptor* key = field.descriptor;
        Message* inner = field.is_repeated ? to.AddMessage(&message, key) : to.MutableMessage(&message, key);
        return object(value, *inner, field.fields);
      }
      default: throw std::logic_error(field.descriptor->full_name() + " is never read from JSON");
    }
  }

  UnknownKeys unknown_keys_;
};

}  // namespace

void parse_json(std::string_view text, Message& message, UnknownKeys unknown_keys) {
  constexpr std::size_t kFirstStackBytes = 1 << 12;
  alignas(std::max_align_t) std::array<char, 1 << 15> memory;
  JsonPool pool(memory.data(), memory.size());
  JsonDocument document(&pool, kFirstStackBytes, &pool);
  // The iterative parser takes any depth of nesting.
  document.Parse<rapidjson::kParseIterativeFlag | rapidjson::kParseValidateEncodingFlag>(text.data(), text.size());
  const bool has_nul = text.find('\0') != std::string_view::npos;  // The parser takes one for the end.
  if (document.HasParseError() || !document.IsObject() || has_nul) throw JsonError("it is not a JSON object");
  message.Clear();
  JsonParser(unknown_keys).object(document, message, json_schema(*message.GetDescriptor()));
}

}  // namespace slime::runner
