// The server's own addresses.
#pragma once

#include <asio/ip/tcp.hpp>

#include <string>
#include <vector>

#include "proto/link/address.hpp"
#include "server/host/game/transport.hpp"
#include "server/host/settings.hpp"

namespace slime::host {

// One for each address of the host, all on one port. Throws with a plain sentence.
std::vector<asio::ip::tcp::acceptor> open_acceptors(asio::io_context& io, const StartSettings& settings);

link::Address address_of(const asio::ip::tcp::endpoint& endpoint);
// What to tell players, without the fingerprint.
link::Address public_address_of(const asio::ip::tcp::endpoint& bound, const StartSettings& settings);

Peer peer_at(asio::ip::address address);

}  // namespace slime::host
