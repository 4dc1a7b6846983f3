// The event loop of a program's connections. They do all of their work, and call back, only inside these calls.
#pragma once

#include <chrono>
#include <memory>
#include <optional>

#include "proto/link/tls.hpp"

namespace asio {
class io_context;  // NOLINT(readability-identifier-naming): the library's name.
}

namespace slime::link {

// For one thread. It must outlive its connections, and be run at least once a second to keep them alive.
class Network {
 public:
  Network();
  ~Network();

  // Does what is ready, and never blocks.
  void poll();
  // Sleeps until something happens, or for that long at most, and does what is then ready.
  void wait(std::chrono::steady_clock::duration longest);

  // For a program that has timers or pipes of its own.
  asio::io_context& io() { return *io_; }
  const TlsContext& tls();

 private:
  std::optional<TlsContext> tls_;
  std::unique_ptr<asio::io_context> io_;
};

}  // namespace slime::link
