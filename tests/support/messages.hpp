#pragma once

#include <google/protobuf/text_format.h>

#include <stdexcept>
#include <string>

namespace slime {

// A message from Protocol Buffers' text format.
template <class Message>
Message from_text(const std::string& text) {
  Message message;
  if (!google::protobuf::TextFormat::ParseFromString(text, &message)) throw std::logic_error("bad message: " + text);
  return message;
}

}  // namespace slime
