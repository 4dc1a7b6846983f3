#include "server/host/store/replay_store.hpp"

#include <asio/post.hpp>
#include <fmt/chrono.h>
#include <fnmatch.h>
#include <spdlog/spdlog.h>

#include <algorithm>

#include "proto/link/secrets.hpp"

namespace slime::host {
namespace {

constexpr std::size_t kMaxWaitingReplayBytes = std::size_t{128} << 20;
constexpr std::size_t kMaxPresetBytesInName = 32;
// Only files that are named as the server names them are ever deleted.
constexpr const char* kReplayNamePattern =
    "[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9]T[0-9][0-9][0-9][0-9][0-9][0-9]Z-*.slime";

std::string replay_stem(std::string preset) {
  std::erase_if(preset, [](unsigned char letter) { return std::isalnum(letter) == 0 && letter != '_'; });
  return fmt::format("{:%Y-%m-%dT%H%M%S}Z-{}-{}", fmt::gmtime(std::time(nullptr)),
                     preset.substr(0, kMaxPresetBytesInName), link::to_hex(link::random_bytes(4)));
}

}  // namespace

ReplayStore::ReplayStore(std::filesystem::path folder, int most_open_files, Metrics& metrics)
    : folder_(std::move(folder)), most_open_files_(most_open_files), metrics_(metrics) {
  asio::post(thread_, [this] { find_old_replays(); });
}

ReplayStore::~ReplayStore() { thread_.join(); }

void ReplayStore::find_old_replays() {
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder_, error); entry != end(entry); entry.increment(error)) {
    const std::string name = entry->path().filename();
    const std::uint64_t size = entry->file_size(error);
    if (error || ::fnmatch(kReplayNamePattern, name.c_str(), 0) != 0) continue;
    used_bytes_ += size;
    shelve(entry->path(), size);
  }
}

std::shared_ptr<ReplayStore::File> ReplayStore::open(const std::string& preset) {
  auto file = std::make_shared<File>();
  file->stem = replay_stem(preset);
  if (++open_files_ <= most_open_files_) return file;
  --open_files_;
  give_up(*file, "too many matches are being recorded");
  return nullptr;
}

void ReplayStore::append(const std::shared_ptr<File>& file, std::vector<codec::ReplayFrame> frames) {
  if (frames.empty() || file->has_failed) return;
  if (waiting_bytes_ > kMaxWaitingReplayBytes) return give_up(*file, "the disk is too slow");
  std::size_t bytes = 0;
  for (const codec::ReplayFrame& frame : frames) bytes += frame.content.size();
  waiting_bytes_ += bytes;
  asio::post(thread_, [this, file, bytes, frames = std::move(frames)] {
    write(*file, frames);
    waiting_bytes_ -= bytes;
  });
}

void ReplayStore::write(File& file, const std::vector<codec::ReplayFrame>& frames) try {
  if (file.has_failed) return;
  std::string packed;
  for (const codec::ReplayFrame& frame : frames) codec::append_packed(frame, packed);
  make_room(packed.size());
  if (!file.writer) file.writer.emplace(folder_, file.stem);
  file.counted_bytes += packed.size();
  used_bytes_ += packed.size();
  file.writer->write_packed(packed);
  is_failing_ = false;
} catch (const std::exception& error) {
  give_up(file, error.what());
}

void ReplayStore::close(const std::shared_ptr<File>& file) {
  asio::post(thread_, [this, file] {
    --open_files_;
    if (!file->writer) return;
    const std::uint64_t size = file->writer->bytes_written();
    used_bytes_ -= file->counted_bytes - size;
    shelve(file->writer->path(), size);
    file->writer.reset();
  });
}

// A full disk or a kill can leave a file with nothing in it.
void ReplayStore::shelve(const std::filesystem::path& file, std::uint64_t size) {
  std::error_code ignored;
  if (size > 0 || !std::filesystem::remove(file, ignored)) closed_sizes_[file.filename()] = size;
}

void ReplayStore::make_room(std::uint64_t bytes) {
  while (used_bytes_ + bytes > quota_bytes_) {
    if (closed_sizes_.empty()) throw std::runtime_error("running matches fill the whole of replay_quota_mib");
    const auto oldest = closed_sizes_.extract(closed_sizes_.begin());
    used_bytes_ -= oldest.mapped();
    std::filesystem::remove(folder_ / oldest.key());
  }
}

void ReplayStore::give_up(File& file, std::string_view why) {
  file.has_failed = true;
  metrics_.count_storage_failure();
  if (!is_failing_.exchange(true)) spdlog::error("replay {} stops early: {}", file.stem, why);
}

}  // namespace slime::host
