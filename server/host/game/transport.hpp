// What carries a session's bytes: a socket, or a test's script. Destroying it closes the line.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace slime::host {

// Where a connection comes from.
struct Peer {
  std::string address;  // An IPv4 address, or the /64 of an IPv6 one: what one household has.
  bool is_loopback = false;
};

class Transport {
 public:
  enum class Status { Open, Ended, ExpectedTls };
  struct Received {
    std::size_t wire_bytes = 0;
    Status status = Status::Open;
  };

  virtual ~Transport() = default;

  // Appends some of what has arrived, and never waits.
  virtual Received receive(std::string& plain) = 0;
  // Makes one write, and never waits. What the line will not take is kept, and goes first in the next call.
  // Gives the number of bytes so kept.
  virtual std::size_t send(std::string_view plain) = 0;
  // Names the shard whose thread makes these calls from now on, or none before it is handed on.
  virtual void move_to(std::optional<std::size_t> /*shard*/) {}
};

}  // namespace slime::host
