#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <type_traits>

#include "server/runner/json/json.hpp"
#include "server/runner/json/schema.hpp"

namespace slime::runner {
namespace {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;
using google::protobuf::Reflection;

class JsonWriter {
 public:
  explicit JsonWriter(Blanks blanks) : blanks_(blanks) {}

  void object(const Message& message, const JsonSchema& schema) {
    const Reflection& reflection = *message.GetReflection();
    out_.push_back('{');
    for (const JsonField& field : schema) {
      if (is_left_out(message, reflection, field)) continue;
      put(field.key);
      field.is_repeated ? list(message, reflection, field) : single(message, reflection, field);
      out_.push_back(',');
    }
    close('}');
  }

  std::string_view written() const { return {out_.data(), out_.size()}; }

 private:
  bool is_left_out(const Message& message, const Reflection& reflection, const JsonField& field) const {
    if (!field.is_optional && (blanks_ == Blanks::Write || field.is_coordinate)) return false;
    return field.is_repeated ? reflection.FieldSize(message, field.descriptor) == 0
                             : !reflection.HasField(message, field.descriptor);
  }

  void single(const Message& message, const Reflection& from, const JsonField& field) {
    const FieldDescriptor* key = field.descriptor;
    switch (field.type) {
      case FieldDescriptor::CPPTYPE_UINT32: return integer(from.GetUInt32(message, key));
      case FieldDescriptor::CPPTYPE_INT32: return integer(from.GetInt32(message, key));
      case FieldDescriptor::CPPTYPE_UINT64: return integer(from.GetUInt64(message, key));
      case FieldDescriptor::CPPTYPE_DOUBLE: return real(from.GetDouble(message, key));
      case FieldDescriptor::CPPTYPE_BOOL: return put(from.GetBool(message, key) ? "true" : "false");
      case FieldDescriptor::CPPTYPE_ENUM: return word(field, from.GetEnumValue(message, key));
      case FieldDescriptor::CPPTYPE_STRING: return text(from.GetStringReference(message, key, nullptr));
      case FieldDescriptor::CPPTYPE_MESSAGE:
        return from.HasField(message, key) ? object(from.GetMessage(message, key), field.fields) : put("null");
      default: throw std::logic_error(key->full_name() + " has no JSON form");
    }
  }

  void list(const Message& message, const Reflection& from, const JsonField& field) {
    out_.push_back('[');
    for (int i = 0, size = from.FieldSize(message, field.descriptor); i < size; ++i) {
      element(message, from, field, i);
      out_.push_back(',');
    }
    close(']');
  }

  void element(const Message& message, const Reflection& from, const JsonField& field, int i) {
    const FieldDescriptor* key = field.descriptor;
    switch (field.type) {
      case FieldDescriptor::CPPTYPE_UINT32: return integer(from.GetRepeatedUInt32(message, key, i));
      case FieldDescriptor::CPPTYPE_UINT64: return integer(from.GetRepeatedUInt64(message, key, i));
      case FieldDescriptor::CPPTYPE_DOUBLE: return real(from.GetRepeatedDouble(message, key, i));
      case FieldDescriptor::CPPTYPE_ENUM: return word(field, from.GetRepeatedEnumValue(message, key, i));
      case FieldDescriptor::CPPTYPE_STRING: return text(from.GetRepeatedStringReference(message, key, i, nullptr));
      case FieldDescriptor::CPPTYPE_MESSAGE: return object(from.GetRepeatedMessage(message, key, i), field.fields);
      default: throw std::logic_error(key->full_name() + " has no JSON form");
    }
  }

  void integer(std::integral auto value) {
    const fmt::format_int digits(value);
    put({digits.data(), digits.size()});
  }

  void real(double value) { fmt::format_to(fmt::appender(out_), "{}", value); }

  // A newer server may send a value that has no word here.
  void word(const JsonField& field, std::size_t number) {
    out_.push_back('"');
    put(number < field.words.size() ? std::string_view(field.words[number]) : "unknown");
    out_.push_back('"');
  }

  void text(std::string_view value) {
    out_.push_back('"');
    for (const char byte : value) {
      if (byte == '"' || byte == '\\') out_.push_back('\\');
      if (byte == '<' || static_cast<unsigned char>(byte) < ' ') {
        fmt::format_to(fmt::appender(out_), "\\u{:04x}", static_cast<int>(byte));
      } else {
        out_.push_back(byte);
      }
    }
    out_.push_back('"');
  }

  void put(std::string_view bytes) { out_.append(bytes.data(), bytes.data() + bytes.size()); }

  // In place of the last comma, if there is one.
  void close(char bracket) {
    if (out_[out_.size() - 1] == ',') out_.resize(out_.size() - 1);
    out_.push_back(bracket);
  }

  Blanks blanks_;
  fmt::basic_memory_buffer<char, 1 << 14> out_;
};

}  // namespace

void append_json(const Message& message, std::string& out, Blanks blanks) {
  JsonWriter writer(blanks);
  writer.object(message, json_schema(*message.GetDescriptor()));
  out += writer.written();
}

}  // namespace slime::runner
