// A session's TCP socket, with or without TLS.
#pragma once

#include <sys/epoll.h>

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "common/descriptor.hpp"
#include "proto/link/tls.hpp"
#include "server/host/game/transport.hpp"
#include "server/host/metrics.hpp"

namespace slime::host {

class SocketTransport;

// Tells a shard's sockets, once a tick, which of them have input. Nothing sleeps on it, so input that arrives between
// ticks wakes no thread, and a socket with none costs no system call.
class Poller {
 public:
  Poller();

  void poll();
  void watch(int socket, SocketTransport& transport);
  void forget(int socket);

  Traffic traffic;  // Of its sockets, since it was last reported.

 private:
  Descriptor epoll_;
  std::vector<epoll_event> events_;  // One for each socket.
};

class SocketTransport final : public Transport {
 public:
  // `pollers` has one for each shard, and outlives this.
  SocketTransport(Descriptor socket, const std::optional<link::TlsContext>& tls, std::deque<Poller>& pollers);
  ~SocketTransport() override;

  Received receive(std::string& plain) override;
  std::size_t send(std::string_view plain) override;
  void move_to(std::optional<std::size_t> shard) override;

 private:
  friend class Poller;

  Status decrypt(std::string_view wire, std::string& plain);
  // Gives what the socket did not take.
  std::string_view write(std::string_view wire);

  Descriptor socket_;
  bool has_input_ = false;
  Poller* poller_ = nullptr;
  std::optional<link::TlsStream> tls_;
  std::string unsent_;
  std::size_t unsent_start_ = 0;
  std::deque<Poller>& pollers_;
};

}  // namespace slime::host
