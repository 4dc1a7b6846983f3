#include "server/host/net/worker.hpp"

#include <asio/post.hpp>
#include <pthread.h>
#include <spdlog/spdlog.h>

namespace slime::host {
namespace {

constexpr std::chrono::milliseconds kTickLength{1000 / sim::kTicksPerSecond};
constexpr int kMostTicksToCatchUp = 3;
constexpr std::chrono::minutes kTimeBetweenWarnings{1};

}  // namespace

Worker::Worker(std::size_t index, Directory& directory, Archive& archive, Metrics& metrics, Poller& poller)
    : shard_(index, directory, archive, metrics), metrics_(metrics), poller_(poller), thread_([this] {
        pthread_setname_np(pthread_self(), "rooms");
        io_.run();
      }) {}

Worker::~Worker() {
  awaiting_rooms_.reset();
  thread_.join();
}

void Worker::wake() {
  asio::post(io_, [this] {
    due_ = Clock::now();
    tick();
  });
}

void Worker::tick() {
  const Clock::time_point start = Clock::now();
  poller_.poll();
  const bool has_rooms = shard_.tick();
  const Clock::time_point end = Clock::now();
  due_ += kTickLength;
  metrics_.count_tick(end - start, end > due_);
  metrics_.count_traffic(std::exchange(poller_.traffic, {}));
  if (has_rooms) await_next_tick(end);
}

// After a long stall the game resumes where it stood. Timeouts count ticks, so nobody is blamed for the pause.
void Worker::await_next_tick(Clock::time_point now) {
  if (now - due_ > kMostTicksToCatchUp * kTickLength) {
    if (now >= next_warning_) {
      spdlog::warn("the game stood still for {} ms", (now - due_) / std::chrono::milliseconds(1));
      next_warning_ = now + kTimeBetweenWarnings;
    }
    due_ = now;
  }
  timer_.expires_at(due_);
  timer_.async_wait([this](const asio::error_code&) { tick(); });
}

}  // namespace slime::host
