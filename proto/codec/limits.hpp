// The limits on what people type, which both ends must agree on.
#pragma once

#include <cstddef>

namespace slime::codec {

constexpr std::size_t kMaxNameCharacters = 24;  // Of players and rooms.
constexpr std::size_t kMaxChatCharacters = 200;
constexpr std::size_t kMaxPasswordBytes = 256;

}  // namespace slime::codec
