// Randomness and digests, from OpenSSL. Bytes travel in strings.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace slime::link {

// From the operating system's generator.
std::string random_bytes(std::size_t count);

std::string sha256(std::string_view bytes);
std::string hmac_sha256(std::string_view key, std::string_view bytes);
// Its time tells nothing of where the two differ.
bool is_same_secret(std::string_view a, std::string_view b);

std::string to_hex(std::string_view bytes);

}  // namespace slime::link
