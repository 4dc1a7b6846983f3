// Where a server is, as people write it: host[:port][#fingerprint].
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace slime::link {

constexpr std::uint16_t kDefaultPort = 7546;
constexpr std::size_t kFingerprintDigits = 32;

struct Address {
  std::string host;  // In lower case, and without the brackets of an IPv6 address.
  std::uint16_t port = kDefaultPort;
  std::string fingerprint;  // In lower-case hexadecimal. Empty if none was given.

  // "example.org:7546" or "[::1]:7546".
  std::string host_and_port() const;
  // The whole address, which parse_address() reads back.
  std::string invite() const;

  bool operator==(const Address&) const = default;
};

// Blanks around the text and letter case do not matter. Throws InputError.
Address parse_address(std::string_view text, std::uint16_t usual_port = kDefaultPort);

bool is_fingerprint(std::string_view text);

}  // namespace slime::link
