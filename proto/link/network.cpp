#include "proto/link/network.hpp"

#include <asio/executor_work_guard.hpp>
#include <asio/io_context.hpp>

namespace slime::link {

Network::Network() : io_(std::make_unique<asio::io_context>(1)) {}

Network::~Network() = default;

void Network::poll() {
  io_->restart();
  io_->poll();
}

void Network::wait(std::chrono::steady_clock::duration longest) {
  const auto even_with_nothing_to_wait_for = asio::make_work_guard(*io_);
  io_->restart();
  io_->run_one_for(longest);
  io_->poll();
}

const TlsContext& Network::tls() {
  if (!tls_) tls_ = TlsContext::for_client();
  return *tls_;
}

}  // namespace slime::link
