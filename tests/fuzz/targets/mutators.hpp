// Changes that know an input's structure. Random bytes would seldom get past a parser to what lies behind it.
#pragma once

#include <google/protobuf/message.h>

#include "tests/fuzz/targets/target.hpp"
#include "tests/support/messages.hpp"

namespace slime::fuzz {

// Sets, clears, copies or moves one field, at any depth.
void mutate_field(google::protobuf::Message& message, Mutation& mutation);

template <class Message>
void mutate_message(std::string& input, Mutation& mutation) {
  Message message;
  if (!message.ParseFromString(input)) message.Clear();
  for (int i = mutation.dice.between(1, 3); i > 0; --i) mutate_field(message, mutation);
  input = message.SerializeAsString();
}

// Gives a few of a preset's keys legal values, often the least or the most.
void mutate_rules(std::string& toml, Mutation& mutation);

}  // namespace slime::fuzz
