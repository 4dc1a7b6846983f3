// What the server counts, for Prometheus. Any thread may call.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <string>

namespace slime::host {

// A thread adds these up by itself, and reports them once a tick.
struct Traffic {
  std::uint64_t received_bytes = 0;
  std::uint64_t sent_bytes = 0;
  std::uint64_t writes = 0;
};

class Metrics {
 public:
  Metrics();
  ~Metrics();

  void count_tick(std::chrono::duration<double> took, bool late);
  void count_traffic(const Traffic& traffic);
  void count_refusal(int reason);  // A Refusal.Reason.
  void count_match();
  void count_storage_failure();

  // In Prometheus's text format.
  std::string report(std::size_t rooms, std::size_t clients);

 private:
  struct Series;
  std::unique_ptr<Series> series_;
};

}  // namespace slime::host
