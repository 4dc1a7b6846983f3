#include "server/runner/play/event_log.hpp"

#include <fmt/format.h>

#include <array>
#include <cinttypes>
#include <fstream>

#include "server/runner/json/json.hpp"
#include "slime/v1/snapshot.pb.h"

namespace slime::runner {
namespace {

constexpr std::size_t kMaxHeldEventBytes = 4 << 20;

}  // namespace

void EventLog::add_tick(const match::Match& match, std::uint64_t index) {
  const std::string opening = fmt::format(R"({{"match":{},"tick":{},)", index, match.now());
  match.for_each_event([&](const v1::Event& event) {
    event_.clear();
    append_json(event, event_, Blanks::Skip);
    lines_.append(opening).append(event_, 1).push_back('\n');
  });
  if (lines_.size() < kMaxHeldEventBytes) return;
  if (!overflow_) overflow_.reset(std::tmpfile());
  if (!overflow_ || std::fwrite(lines_.data(), lines_.size(), 1, overflow_.get()) != 1 ||
      std::fflush(overflow_.get()) != 0) {
    throw_errno("cannot hold a match's events in a temporary file");
  }
  lines_.clear();
}

void EventLog::write_to(OutputFile& file) {
  if (overflow_) {
    std::rewind(overflow_.get());
    std::array<char, 1 << 16> chunk;
    while (const std::size_t size = std::fread(chunk.data(), 1, chunk.size(), overflow_.get())) {
      file.write({chunk.data(), size});
    }
  }
  file.write(lines_);
}

std::size_t length_of_kept_events(const std::filesystem::path& path,
                                  const std::function<bool(std::uint64_t)>& is_kept) {
  if (!std::filesystem::is_regular_file(path)) return 0;
  std::ifstream file(path);
  std::size_t length = 0;
  std::uint64_t match = 0;
  for (std::array<char, 1 << 12> line{}; file.getline(line.data(), line.size()).good(); length += file.gcount()) {
    if (std::sscanf(line.data(), R"({"match":%)" SCNu64, &match) != 1 || !is_kept(match)) break;
  }
  return length;
}

}  // namespace slime::runner
