// A run as the command line asks for it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "server/runner/external/bot_limits.hpp"

namespace slime::runner {

constexpr std::uint64_t kMaxMatches = 1'000'000'000;

struct PresetOptions {
  std::string name_or_file = "royale";
  std::vector<std::string> assignments;
  std::string map;
};

// Empty text, or no value, stands for a flag that was not given.
struct RunOptions {
  PresetOptions preset;
  std::vector<std::string> bots;
  std::string roster;
  std::string sandbox;
  std::optional<std::size_t> seats;
  BotLimits limits;
  bool check = false;

  std::optional<std::uint64_t> matches;
  std::optional<std::uint64_t> seed;
  std::size_t jobs = 1;
  bool compare = false;
  std::string shard;
  std::optional<std::uint64_t> only;
  std::vector<std::string> retired;

  std::string events;
  std::string replays;
  std::string results;
  bool json = false;
  std::string report;
};

}  // namespace slime::runner
