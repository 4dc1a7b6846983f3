// Messages as JSON, in the form that slime/v1/bot.proto describes. Protobuf's own printer and parser take many times as
// long as the pipe that a bot is spoken to through.
#pragma once

#include <google/protobuf/message.h>

#include <stdexcept>
#include <string>
#include <string_view>

namespace slime::runner {

// Whether fields that hold nothing are written. Coordinates always are.
enum class Blanks { Write, Skip };

// One line, without its end. It holds no '<', so it is also safe inside a page's script element.
void append_json(const google::protobuf::Message& message, std::string& out, Blanks blanks = Blanks::Write);

// The text is a phrase that names the key, if there is one.
class JsonError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

enum class UnknownKeys { Refuse, Ignore };

// Replaces the message's content. Keys and enum values may be in any letter case. Throws JsonError.
void parse_json(std::string_view text, google::protobuf::Message& message, UnknownKeys unknown_keys);

}  // namespace slime::runner
