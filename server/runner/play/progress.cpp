#include "server/runner/play/progress.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>

namespace slime::runner {
namespace {

constexpr std::uint64_t kBarColumns = 30;
constexpr std::chrono::milliseconds kRedrawPeriod{100};

}  // namespace

Progress::Progress(std::uint64_t done, std::uint64_t total)
    : is_shown_(isatty(STDERR_FILENO) != 0), done_at_start_(done), done_(done), total_(total) {
  draw();
}

void Progress::advance() {
  ++done_;
  if (is_shown_ && Clock::now() - drawn_ >= kRedrawPeriod) draw();
}

void Progress::say(std::string_view line) {
  erase();
  fmt::print(stderr, "{}\n", line);
  draw();
}

void Progress::draw() {
  if (!is_shown_) return;
  drawn_ = Clock::now();
  std::string left;
  if (done_ > done_at_start_) {
    const std::chrono::duration<double> each = (drawn_ - started_) / (done_ - done_at_start_);
    const auto seconds = static_cast<std::uint64_t>(each.count() * static_cast<double>(total_ - done_));
    left = fmt::format(", {}:{:02} left", seconds / 60, seconds % 60);
  }
  const std::string bar(kBarColumns * done_ / std::max<std::uint64_t>(total_, 1), '#');
  fmt::print(stderr, "\r[{:.<{}}] {}/{} matches{}\x1b[K", bar, kBarColumns, done_, total_, left);
}

void Progress::erase() const {
  if (is_shown_) std::fputs("\r\x1b[K", stderr);
}

}  // namespace slime::runner
