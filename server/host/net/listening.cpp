#include "server/host/net/listening.hpp"

#include <asio/ip/network_v6.hpp>
#include <asio/ip/v6_only.hpp>
#include <fmt/format.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <algorithm>

#include "common/input_error.hpp"
#include "common/words.hpp"

namespace slime::host {
namespace {

using asio::ip::tcp;

std::vector<asio::ip::address> addresses_to_bind(asio::io_context& io, std::string host) {
  if (host.empty()) return {asio::ip::address_v4::any(), asio::ip::address_v6::any()};
  if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
  asio::error_code error;
  std::vector<asio::ip::address> addresses;
  for (const auto& found : tcp::resolver(io).resolve(host, "0", tcp::resolver::numeric_service, error)) {
    const asio::ip::address address = found.endpoint().address();
    if (std::ranges::count(addresses, address) == 0) addresses.push_back(address);
  }
  if (error) throw InputError(fmt::format("Cannot listen on {}: it is not an address or known host.", in_quotes(host)));
  return addresses;
}

asio::error_code listen_on(tcp::acceptor& acceptor, const tcp::endpoint& endpoint) {
  asio::error_code error;
  acceptor.open(endpoint.protocol(), error);
  if (!error) acceptor.set_option(tcp::acceptor::reuse_address(true), error);
  if (!error && endpoint.address().is_v6()) acceptor.set_option(asio::ip::v6_only(true), error);
  if (!error) acceptor.bind(endpoint, error);
  if (!error) acceptor.listen(tcp::acceptor::max_listen_connections, error);
  return error;
}

// The first IPv4 address that another machine could reach.
std::string outward_address() {
  ifaddrs* interfaces = nullptr;
  if (::getifaddrs(&interfaces) != 0) return "localhost";
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(interfaces, ::freeifaddrs);
  for (const ifaddrs* each = interfaces; each != nullptr; each = each->ifa_next) {
    const bool is_outward = (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
    if (!is_outward || each->ifa_addr == nullptr || each->ifa_addr->sa_family != AF_INET) continue;
    return asio::ip::address_v4(ntohl(reinterpret_cast<sockaddr_in*>(each->ifa_addr)->sin_addr.s_addr)).to_string();
  }
  return "localhost";
}

}  // namespace

// An address that this machine lacks, as where there is no IPv6, is left out so long as another works.
std::vector<tcp::acceptor> open_acceptors(asio::io_context& io, const StartSettings& settings) {
  std::vector<tcp::acceptor> acceptors;
  std::string complaint;
  for (const asio::ip::address& address : addresses_to_bind(io, settings.bind)) {
    const tcp::endpoint endpoint(address, acceptors.empty() ? settings.port : acceptors[0].local_endpoint().port());
    tcp::acceptor acceptor(io);
    const asio::error_code error = listen_on(acceptor, endpoint);
    if (error == asio::error::address_in_use && settings.port != 0) {
      throw std::runtime_error(fmt::format(
          "Port {} is already in use. Stop the program that has it, or choose another with --port.", settings.port));
    }
    if (!error) acceptors.push_back(std::move(acceptor));
    complaint = fmt::format("Cannot listen on {}: {}.", address_of(endpoint).host_and_port(), error.message());
  }
  if (acceptors.empty()) throw std::runtime_error(complaint);
  return acceptors;
}

link::Address address_of(const tcp::endpoint& endpoint) { return {endpoint.address().to_string(), endpoint.port()}; }

link::Address public_address_of(const tcp::endpoint& bound, const StartSettings& settings) {
  if (!settings.public_address.empty()) return link::parse_address(settings.public_address, bound.port());
  return bound.address().is_unspecified() ? link::Address{outward_address(), bound.port()} : address_of(bound);
}

Peer peer_at(asio::ip::address address) {
  constexpr int kHouseholdBits = 64;
  if (address.is_v6() && address.to_v6().is_v4_mapped()) {
    address = asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6());
  }
  if (address.is_v4() || address.is_loopback()) return {address.to_string(), address.is_loopback()};
  return {asio::ip::network_v6(address.to_v6(), kHouseholdBits).canonical().to_string()};
}

}  // namespace slime::host
