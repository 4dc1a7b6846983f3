// Writes results to the database on a thread of its own, and keeps the leaderboard at hand.
#pragma once

#include <condition_variable>
#include <thread>

#include "server/host/metrics.hpp"
#include "server/host/store/database.hpp"

namespace slime::host {

class ResultStore {
 public:
  ResultStore(Database& database, Metrics& metrics);

  // A record that cannot be written is kept, and tried again until the server stops.
  std::future<bool> save(MatchRecord record);
  std::shared_ptr<const v1::Leaderboard> leaderboard();

 private:
  void run(const std::stop_token& stop);
  void write(std::vector<MatchRecord>& batch);

  Database& database_;
  Metrics& metrics_;
  bool is_failing_ = false;

  std::mutex mutex_;
  std::condition_variable_any wake_;
  std::vector<MatchRecord> waiting_;
  std::vector<std::promise<bool>> promises_;
  std::size_t unsaved_entries_ = 0;
  std::shared_ptr<const v1::Leaderboard> leaderboard_;
  std::jthread thread_;
};

}  // namespace slime::host
