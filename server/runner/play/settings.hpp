// All that decides a run's results. Each match follows from these and its index.
#pragma once

#include <cstdint>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "server/content/preset.hpp"
#include "server/runner/entrant.hpp"
#include "server/runner/play/options.hpp"
#include "server/sim/ids.hpp"

namespace slime::runner {

using Names = std::set<std::string>;

struct Settings {
  std::shared_ptr<const content::Preset> preset;
  std::vector<Entrant> entrants;
  std::size_t seats = 0;  // In each match.
  std::uint64_t matches = 0;
  std::uint64_t seed = 0;
  bool compare = false;
  BotLimits limits;
  std::string command;  // That gives these settings, but for the seed and the number of matches.
};

// These throw InputError. What was mended in a drawn map is told on stderr.
std::shared_ptr<const content::Preset> load_preset(const PresetOptions& options);
// The seed is left for the caller to choose.
Settings resolve_settings(const RunOptions& options);

// Equal for settings whose results may be counted together. The number of matches is no part of it.
std::string digest(const Settings& settings);
std::string rerun_command(const Settings& settings, std::uint64_t match, const Names& retired);

sim::Seed match_seed(const Settings& settings, std::uint64_t match);
// The entrant in each seat. After any number of matches, no entrant has had two seats more than another.
std::vector<std::size_t> seating(const Settings& settings, std::uint64_t match);

}  // namespace slime::runner
