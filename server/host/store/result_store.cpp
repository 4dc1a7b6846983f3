#include "server/host/store/result_store.hpp"

#include <spdlog/spdlog.h>

namespace slime::host {
namespace {

constexpr int kLeaderboardRowsForPlayers = 10;
constexpr std::size_t kMaxUnsavedEntries = 100'000;
constexpr std::chrono::seconds kTimeBetweenRetries{5};

}  // namespace

ResultStore::ResultStore(Database& database, Metrics& metrics)
    : database_(database),
      metrics_(metrics),
      leaderboard_(std::make_shared<v1::Leaderboard>(database.leaderboard(kLeaderboardRowsForPlayers))),
      thread_([this](const std::stop_token& stop) { run(stop); }) {}

std::future<bool> ResultStore::save(MatchRecord record) {
  std::promise<bool> promise;
  std::future<bool> answer = promise.get_future();
  const std::scoped_lock lock(mutex_);
  if (unsaved_entries_ >= kMaxUnsavedEntries) {
    spdlog::error("a match's results are lost: {} others still wait to be saved", unsaved_entries_);
    metrics_.count_storage_failure();
    promise.set_value(false);
    return answer;
  }
  unsaved_entries_ += record.entries.size();
  waiting_.push_back(std::move(record));
  promises_.push_back(std::move(promise));
  wake_.notify_one();
  return answer;
}

std::shared_ptr<const v1::Leaderboard> ResultStore::leaderboard() {
  const std::scoped_lock lock(mutex_);
  return leaderboard_;
}

// All that has gathered goes in one transaction, so a slow disk gets larger batches and not a longer queue.
void ResultStore::run(const std::stop_token& stop) {
  std::vector<MatchRecord> batch;
  for (bool is_last_round = false; !is_last_round;) {
    std::unique_lock lock(mutex_);
    const auto has_news = [&] { return !waiting_.empty(); };
    batch.empty() ? wake_.wait(lock, stop, has_news) : wake_.wait_for(lock, stop, kTimeBetweenRetries, has_news);
    is_last_round = stop.stop_requested();
    for (MatchRecord& record : std::exchange(waiting_, {})) batch.push_back(std::move(record));
    std::vector<std::promise<bool>> promises = std::exchange(promises_, {});
    lock.unlock();
    if (!batch.empty()) write(batch);
    for (std::promise<bool>& promise : promises) promise.set_value(batch.empty());
  }
  if (!batch.empty()) spdlog::error("the results of {} match(es) could not be saved, and are lost", batch.size());
}

// Empties the batch once it is stored.
void ResultStore::write(std::vector<MatchRecord>& batch) try {
  database_.add_matches(batch);
  if (std::exchange(is_failing_, false)) spdlog::info("results are being saved again");
  {
    const std::scoped_lock lock(mutex_);
    for (const MatchRecord& record : batch) unsaved_entries_ -= record.entries.size();
  }
  batch.clear();
  auto leaderboard = std::make_shared<v1::Leaderboard>(database_.leaderboard(kLeaderboardRowsForPlayers));
  const std::scoped_lock lock(mutex_);
  leaderboard_ = std::move(leaderboard);
} catch (const std::exception& error) {
  metrics_.count_storage_failure();
  if (!std::exchange(is_failing_, true)) spdlog::error("cannot save results, and will keep trying: {}", error.what());
}

}  // namespace slime::host
