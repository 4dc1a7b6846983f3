// Accepts connections, and carries each through TLS and its hello to the directory. It runs on a thread with no rooms,
// so no crowd of handshakes delays a tick.
#pragma once

#include <asio/ip/tcp.hpp>
#include <asio/posix/stream_descriptor.hpp>
#include <asio/steady_timer.hpp>

#include <map>
#include <vector>

#include "server/host/descriptor_budget.hpp"
#include "server/host/game/directory.hpp"
#include "server/host/net/socket_transport.hpp"

namespace slime::host {

class Gate {
 public:
  Gate(asio::io_context& io, std::vector<asio::ip::tcp::acceptor> acceptors, DescriptorBudget budget,
       Directory& directory, Metrics& metrics, std::deque<Poller>& pollers);
  ~Gate();

 private:
  using Ticket = std::uint64_t;  // In order of arrival.
  struct Stranger {
    std::unique_ptr<Session> session;
    asio::posix::stream_descriptor watch;  // Of the session's own descriptor.
    int seconds_left;
  };

  void accept(asio::ip::tcp::acceptor& acceptor);
  void accept_later(asio::ip::tcp::acceptor& acceptor, const asio::error_code& error);
  void greet(asio::ip::tcp::socket socket);
  void await_input(Ticket ticket);
  void read(Ticket ticket);
  void count_seconds();
  std::unique_ptr<Session> take(Ticket ticket);

  asio::io_context& io_;
  std::vector<asio::ip::tcp::acceptor> acceptors_;
  DescriptorBudget budget_;
  Directory& directory_;
  Metrics& metrics_;
  std::deque<Poller>& pollers_;

  std::map<Ticket, Stranger> strangers_;
  std::map<std::string, int> strangers_by_address_;
  Ticket last_ticket_ = 0;
  asio::steady_timer second_;
  bool is_counting_ = false;
  bool is_failing_ = false;
};

}  // namespace slime::host
