#include "common/json.hpp"

#include <rapidjson/document.h>
#include <rapidjson/pointer.h>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include "common/utf8.hpp"

namespace slime {

std::string json_object(const std::vector<JsonMember>& members) {
  rapidjson::StringBuffer line;
  rapidjson::Writer<rapidjson::StringBuffer> writer(line);
  writer.SetMaxDecimalPlaces(2);
  writer.StartObject();
  for (const auto& [key, value] : members) {
    writer.Key(key.data(), key.size());
    if (const auto* whole = std::get_if<std::int64_t>(&value)) writer.Int64(*whole);
    if (const auto* real = std::get_if<double>(&value)) writer.Double(*real);
    if (const auto* bytes = std::get_if<std::string_view>(&value)) {
      const std::string text = to_utf8(from_utf8(*bytes));
      writer.String(text.data(), text.size());
    }
  }
  writer.EndObject();
  return line.GetString();
}

std::string json_text_at(std::string_view json, const char* pointer) {
  rapidjson::Document document;
  document.Parse<rapidjson::kParseIterativeFlag>(json.data(), json.size());
  const rapidjson::Value* found = rapidjson::Pointer(pointer).Get(document);
  return found != nullptr && found->IsString() ? found->GetString() : "";
}

}  // namespace slime
