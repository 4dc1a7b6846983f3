// What --events writes: a JSON line for each event, match after match.
#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>

#include "server/match/match.hpp"
#include "server/runner/output.hpp"

namespace slime::runner {

// One match's lines, which wait for those of earlier matches. A large match's wait in a temporary file.
class EventLog {
 public:
  void add_tick(const match::Match& match, std::uint64_t index);
  void write_to(OutputFile& file);

 private:
  std::string lines_;
  std::string event_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> overflow_{nullptr, std::fclose};
};

// The length of the whole lines at the start of an events file that are of matches that `is_kept` accepts.
std::size_t length_of_kept_events(const std::filesystem::path& path, const std::function<bool(std::uint64_t)>& is_kept);

}  // namespace slime::runner
