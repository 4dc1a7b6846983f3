// A progress bar on stderr, if that is a terminal.
#pragma once

#include <chrono>
#include <cstdint>
#include <string_view>

namespace slime::runner {

class Progress {
 public:
  Progress(std::uint64_t done, std::uint64_t total);
  ~Progress() { erase(); }

  void advance();
  // A line on stderr, clear of the bar.
  void say(std::string_view line);

 private:
  using Clock = std::chrono::steady_clock;

  void draw();
  void erase() const;

  bool is_shown_;
  std::uint64_t done_at_start_;
  std::uint64_t done_;
  std::uint64_t total_;
  Clock::time_point started_ = Clock::now();
  Clock::time_point drawn_;
};

}  // namespace slime::runner
