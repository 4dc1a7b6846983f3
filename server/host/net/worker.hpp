// A thread that ticks one shard on absolute deadlines, and sleeps while the shard has no rooms.
#pragma once

#include <asio/executor_work_guard.hpp>
#include <asio/io_context.hpp>
#include <asio/steady_timer.hpp>

#include <thread>

#include "server/host/game/shard.hpp"
#include "server/host/net/socket_transport.hpp"

namespace slime::host {

class Worker {
 public:
  Worker(std::size_t index, Directory& directory, Archive& archive, Metrics& metrics, Poller& poller);
  // Waits for the shard to empty.
  ~Worker();

  // From any thread, once the shard has come to rest.
  void wake();
  asio::io_context& io() { return io_; }

 private:
  using Clock = std::chrono::steady_clock;

  void tick();
  void await_next_tick(Clock::time_point now);

  Shard shard_;
  Metrics& metrics_;
  Poller& poller_;
  asio::io_context io_{1};
  asio::executor_work_guard<asio::io_context::executor_type> awaiting_rooms_ = asio::make_work_guard(io_);
  asio::steady_timer timer_{io_};
  Clock::time_point due_;
  Clock::time_point next_warning_;
  std::thread thread_;
};

}  // namespace slime::host
