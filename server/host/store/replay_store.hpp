// Compresses and writes replays on a thread of its own, within a quota. A replay that cannot be written ends where it
// is, and still plays that far.
#pragma once

#include <asio/thread_pool.hpp>

#include <atomic>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "proto/codec/replay_writer.hpp"
#include "server/host/metrics.hpp"

namespace slime::host {

class ReplayStore {
 public:
  // One replay. Only the store looks inside.
  struct File {
    std::string stem;
    std::optional<codec::ReplayWriter> writer;
    std::uint64_t counted_bytes = 0;  // Against the quota.
    std::atomic<bool> has_failed = false;
  };

  ReplayStore(std::filesystem::path folder, int most_open_files, Metrics& metrics);
  // Writes what waits.
  ~ReplayStore();

  // These three never wait. open() gives null if too many files are open.
  std::shared_ptr<File> open(const std::string& preset);
  void append(const std::shared_ptr<File>& file, std::vector<codec::ReplayFrame> frames);
  void close(const std::shared_ptr<File>& file);

  void set_quota(std::uint64_t bytes) { quota_bytes_ = bytes; }

 private:
  void find_old_replays();
  void write(File& file, const std::vector<codec::ReplayFrame>& frames);
  void shelve(const std::filesystem::path& file, std::uint64_t size);
  void make_room(std::uint64_t bytes);
  void give_up(File& file, std::string_view why);

  const std::filesystem::path folder_;
  const int most_open_files_;
  Metrics& metrics_;
  std::atomic<std::uint64_t> quota_bytes_ = 0;
  std::atomic<int> open_files_ = 0;
  std::atomic<std::size_t> waiting_bytes_ = 0;
  std::atomic<bool> is_failing_ = false;

  // The thread's own.
  std::map<std::string, std::uint64_t> closed_sizes_;  // By name, which is by age.
  std::uint64_t used_bytes_ = 0;

  asio::thread_pool thread_{1};
};

}  // namespace slime::host
