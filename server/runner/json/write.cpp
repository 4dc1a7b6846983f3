#include <fmt/format.h>
#include <google/protobuf/io/coded_stream.h>
#include <google/protobuf/wire_format_lite.h>

#include <algorithm>
#include <bit>
#include <charconv>
#include <cstring>

#include "server/runner/json/json.hpp"
#include "server/runner/json/schema.hpp"

namespace slime::runner {
namespace {

using google::protobuf::FieldDescriptor;
using google::protobuf::internal::WireFormatLite;

// Translates a message's binary form, in which fields stand in order of number and blank ones are absent. That is
// several times quicker than asking for each field by reflection.
class JsonWriter {
 public:
  JsonWriter(std::string_view binary, Blanks blanks, std::string& buffer)
      : in_(reinterpret_cast<const std::uint8_t*>(binary.data()), static_cast<int>(binary.size())),
        blanks_(blanks),
        buffer_(buffer) {}

  void object(const JsonSchema& schema) {
    put("{");
    std::uint32_t tag = in_.ReadTagNoLastTag();
    for (const JsonField& field : schema) {
      if (tag == field.tag) {
        put(field.key);
        tag = values(field);
      } else if (blanks_ == Blanks::Write || field.is_coordinate) {
        put(field.blank);
      }
    }
    close('}');
  }

  std::string_view written() const { return {buffer_.data(), size_}; }

 private:
  static constexpr std::size_t kMaxNumberBytes = 32;

  // Gives the tag that follows them.
  std::uint32_t values(const JsonField& field) {
    std::uint32_t tag = field.tag;
    for (; tag == field.tag; tag = in_.ReadTagNoLastTag()) {
      if (WireFormatLite::GetTagWireType(tag) == WireFormatLite::WIRETYPE_LENGTH_DELIMITED) {
        delimited(field);
      } else {
        number(field);
      }
    }
    if (field.is_repeated) close(']');
    return tag;
  }

  void delimited(const JsonField& field) {
    int size = 0;
    in_.ReadVarintSizeAsInt(&size);
    const auto outer = in_.PushLimit(size);
    if (field.type == FieldDescriptor::TYPE_MESSAGE) {
      object(field.fields);
    } else if (field.type == FieldDescriptor::TYPE_STRING) {
      const void* bytes = nullptr;
      in_.GetDirectBufferPointerInline(&bytes, &size);
      text({static_cast<const char*>(bytes), static_cast<std::size_t>(size)});
    } else {
      while (!in_.ExpectAtEnd()) number(field);
    }
    in_.Skip(in_.BytesUntilLimit());  // The text, or fields from a newer server.
    in_.PopLimit(outer);
  }

  void number(const JsonField& field) {
    std::uint64_t bits = 0;
    field.type == FieldDescriptor::TYPE_DOUBLE ? in_.ReadLittleEndian64(&bits) : in_.ReadVarint64(&bits);
    switch (field.type) {
      case FieldDescriptor::TYPE_UINT32: return digits(static_cast<std::uint32_t>(bits));
      case FieldDescriptor::TYPE_UINT64: return digits(bits);
      case FieldDescriptor::TYPE_SINT32: return digits(WireFormatLite::ZigZagDecode64(bits));
      case FieldDescriptor::TYPE_DOUBLE: return real(std::bit_cast<double>(bits));
      case FieldDescriptor::TYPE_BOOL: return put(bits != 0 ? "true," : "false,");
      case FieldDescriptor::TYPE_ENUM:
        return bits < field.quoted_words.size() ? put(field.quoted_words[bits]) : put(R"("unknown",)");
      default: throw std::logic_error(field.descriptor->full_name() + " has no JSON form");
    }
  }

  void digits(auto value) {
    char* const start = room(kMaxNumberBytes + 1);
    size_ += std::to_chars(start, start + kMaxNumberBytes, value).ptr - start;
    buffer_[size_++] = ',';
  }

  // Unlike to_chars(), this writes a round number as 20000000 and not 2e+07.
  void real(double value) { put(fmt::format("{},", value)); }

  void text(std::string_view rest) {
    const auto is_special = [](unsigned char byte) { return byte < ' ' || byte == '"' || byte == '\\' || byte == '<'; };
    put("\"");
    while (!rest.empty()) {
      const std::size_t plain = std::ranges::find_if(rest, is_special) - rest.begin();
      put(rest.substr(0, plain));
      if (plain < rest.size()) put(fmt::format("\\u{:04x}", static_cast<int>(rest[plain])));
      rest.remove_prefix(std::min(plain + 1, rest.size()));
    }
    put("\",");
  }

  // Every value ends in a comma, and a bracket takes the place of the last.
  void close(char bracket) {
    if (buffer_[size_ - 1] == ',') --size_;
    put({&bracket, 1});
    put(",");
  }

  void put(const Snippet& snippet) {
    std::memcpy(room(sizeof snippet.bytes), snippet.bytes.data(), sizeof snippet.bytes);
    size_ += snippet.size;
  }

  [[gnu::always_inline]] void put(std::string_view bytes) {
    std::memcpy(room(bytes.size()), bytes.data(), bytes.size());
    size_ += bytes.size();
  }

  char* room(std::size_t bytes) {
    if (size_ + bytes > buffer_.size()) grow(bytes);
    return buffer_.data() + size_;
  }

  [[gnu::noinline]] void grow(std::size_t bytes) { buffer_.resize(2 * (size_ + bytes)); }

  google::protobuf::io::CodedInputStream in_;
  Blanks blanks_;
  std::string& buffer_;
  std::size_t size_ = 0;
};

}  // namespace

void append_json(const google::protobuf::Message& message, std::string& out, Blanks blanks) {
  thread_local std::string binary;
  thread_local std::string buffer;
  message.SerializeToString(&binary);
  JsonWriter writer(binary, blanks, buffer);
  writer.object(json_schema(*message.GetDescriptor()));
  out.append(writer.written(), 0, writer.written().size() - 1);
}

}  // namespace slime::runner
