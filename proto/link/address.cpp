#include "proto/link/address.hpp"

#include <arpa/inet.h>
#include <fmt/format.h>

#include <cctype>

#include "common/input_error.hpp"
#include "common/words.hpp"

namespace slime::link {
namespace {

constexpr std::size_t kMaxHostBytes = 253;

std::string trimmed_lower_case(std::string_view text) {
  std::string lower(trimmed(text));
  for (char& letter : lower) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return lower;
}

bool is_host_name(std::string_view host) {
  return !host.empty() && host.size() <= kMaxHostBytes &&
         host.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-_") == std::string_view::npos;
}

bool is_ipv6_address(const std::string& host) {
  const std::size_t zone = host.find('%');
  in6_addr parsed{};
  return inet_pton(AF_INET6, host.substr(0, zone).c_str(), &parsed) == 1 &&
         (zone == std::string::npos || is_host_name(host.substr(zone + 1)));
}

}  // namespace

std::string Address::host_and_port() const {
  return host.find(':') == std::string::npos ? fmt::format("{}:{}", host, port) : fmt::format("[{}]:{}", host, port);
}

std::string Address::invite() const { return host_and_port() + (fingerprint.empty() ? "" : "#" + fingerprint); }

bool is_fingerprint(std::string_view text) {
  return text.size() == kFingerprintDigits && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

Address parse_address(std::string_view text, std::uint16_t usual_port) {
  const auto require = [&](bool holds, std::string_view complaint) {
    if (!holds) throw InputError(fmt::format("{} is not a server's address: {}.", in_quotes(text), complaint));
  };
  Address address{.port = usual_port};
  std::string rest = trimmed_lower_case(text);
  require(rest.find('/') == std::string::npos, "write host, host:port or host:port#fingerprint, with no slash");
  if (const std::size_t mark = rest.find('#'); mark != std::string::npos) {
    address.fingerprint = rest.substr(mark + 1);
    require(is_fingerprint(address.fingerprint), "the part after # must be 32 hexadecimal digits; copy all of it");
    rest.resize(mark);
  }
  if (const std::size_t colon = rest.rfind(':');
      colon != std::string::npos && !rest.ends_with(']') && !is_ipv6_address(rest)) {
    const std::uint64_t port = parse_decimal(rest.substr(colon + 1)).value_or(0);
    require(port >= 1 && port <= UINT16_MAX, "the port must be a number from 1 to 65535");
    address.port = static_cast<std::uint16_t>(port);
    rest.resize(colon);
  }
  address.host = rest.starts_with('[') && rest.ends_with(']') ? rest.substr(1, rest.size() - 2) : rest;
  require(is_host_name(address.host) || is_ipv6_address(address.host), "it must start with a host name or IP address");
  return address;
}

}  // namespace slime::link
