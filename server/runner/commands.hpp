// The commands of slime-match. Each gives the exit code, and throws InputError for bad input.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "server/runner/play/options.hpp"

namespace slime::runner {

struct RateOptions {
  std::vector<std::string> files;
  bool json = false;
  std::string report;
};

struct JoinOptions {
  std::string address;
  std::string bot;
  std::string room;
  bool no_tls = false;
  std::optional<std::uint64_t> matches;
  BotLimits limits;
};

int run_matches(const RunOptions& options);
int print_preset(const PresetOptions& options);
int rate_results(const RateOptions& options);
int verify_replays(const std::vector<std::string>& files);
int check_paths(const std::string& map_file, const std::string& scenario_file);
int join_server(const JoinOptions& options);

}  // namespace slime::runner
