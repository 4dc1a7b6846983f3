// The archive of a real server.
#pragma once

#include "server/host/store/data_folder.hpp"
#include "server/host/store/replay_store.hpp"
#include "server/host/store/result_store.hpp"

namespace slime::host {

class DiskArchive final : public Archive {
 public:
  DiskArchive(const DataFolder& folder, Database& database, int most_open_replays, Metrics& metrics)
      : results_(database, metrics), replays_(folder.replay_folder(), most_open_replays, metrics) {}

  void set_replay_quota(std::uint64_t bytes) { replays_.set_quota(bytes); }

  std::future<bool> save(MatchRecord record) override { return results_.save(std::move(record)); }
  std::unique_ptr<Recording> record(const match::Match& match, match::Broadcast& broadcast) override;
  std::shared_ptr<const v1::Leaderboard> leaderboard() override { return results_.leaderboard(); }

 private:
  ResultStore results_;
  ReplayStore replays_;
};

}  // namespace slime::host
