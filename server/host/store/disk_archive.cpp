#include "server/host/store/disk_archive.hpp"

#include "server/content/preset.hpp"
#include "server/match/match.hpp"
#include "server/match/recorder.hpp"

namespace slime::host {
namespace {

class DiskRecording final : public Recording {
 public:
  DiskRecording(const match::Match& match, match::Broadcast& broadcast, ReplayStore& store,
                std::shared_ptr<ReplayStore::File> file)
      : match_(match), recorder_(match, broadcast), store_(store), file_(std::move(file)) {}

  ~DiskRecording() override {
    if (has_begun()) {
      recorder_.flush();
      store_.append(file_, recorder_.take_frames());
    }
    store_.close(file_);
  }

  void add_tick() override {
    recorder_.record_tick();
    store_.append(file_, recorder_.take_frames());
  }

  std::string file_name() const override {
    return has_begun() ? file_->stem + std::string(codec::kReplayExtension) : "";
  }

 private:
  bool has_begun() const { return match_.now() > 0; }

  const match::Match& match_;
  match::Recorder recorder_;
  ReplayStore& store_;
  std::shared_ptr<ReplayStore::File> file_;
};

}  // namespace

std::unique_ptr<Recording> DiskArchive::record(const match::Match& match, match::Broadcast& broadcast) {
  std::shared_ptr<ReplayStore::File> file = replays_.open(match.setup().preset->name);
  return file ? std::make_unique<DiskRecording>(match, broadcast, replays_, std::move(file)) : nullptr;
}

}  // namespace slime::host
