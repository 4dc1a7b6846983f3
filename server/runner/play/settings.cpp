#include "server/runner/play/settings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "common/input_error.hpp"
#include "common/utf8.hpp"
#include "common/words.hpp"
#include "proto/link/secrets.hpp"
#include "server/match/match.hpp"
#include "server/runner/external/roster.hpp"
#include "server/runner/shell.hpp"
#include "server/sim/random.hpp"

namespace slime::runner {
namespace {

constexpr std::uint64_t kMostMatchesToCompare = 20'000;
constexpr std::size_t kDigestBytes = 8;

std::vector<Entrant> gather_entrants(const RunOptions& options) {
  std::vector<Entrant> entrants;
  std::ranges::transform(options.bots, std::back_inserter(entrants), parse_entrant);
  if (!options.roster.empty()) {
    std::ranges::move(read_roster(options.roster, options.sandbox), std::back_inserter(entrants));
  }
  std::map<std::string, std::string> commands;
  for (const Entrant& entrant : entrants) {
    if (commands.emplace(entrant.name, entrant.command).first->second == entrant.command) continue;
    throw InputError(fmt::format("two different bots have the name {}.", in_quotes(entrant.name)));
  }
  if (commands.size() > kMaxNames) throw InputError(fmt::format("a run takes {} different bots at most.", kMaxNames));
  return entrants;
}

// Each --bot has a seat, and the match grows for them. A roster takes turns in the seats that there are.
std::size_t count_seats(const RunOptions& options, const Settings& settings) {
  const std::size_t entered = settings.entrants.size();
  if (options.seats) return std::min(*options.seats, entered);
  if (options.roster.empty()) return entered;
  return std::min<std::size_t>(entered, std::min(settings.preset->contestants, settings.preset->max_players));
}

void check_comparison(const Settings& settings) {
  const std::vector<Entrant>& entrants = settings.entrants;
  if (entrants.size() < 2 || entrants[0].name == entrants[1].name) {
    throw InputError("--compare needs two different bots: the first two --bot flags.");
  }
  if (settings.seats < entrants.size()) throw InputError("--compare needs a seat for every bot.");
}

std::string command_of(const RunOptions& options) {
  std::string command = "slime-match";
  const auto add = [&](std::string_view flag, const std::string& value) {
    if (!is_utf8(value)) throw InputError(fmt::format("{}: {} is not UTF-8.", flag, in_quotes(value)));
    if (!value.empty()) command += fmt::format(" {} {}", flag, shell_word(value));
  };
  add("--preset", options.preset.name_or_file);
  add("--map", options.preset.map);
  for (const std::string& assignment : options.preset.assignments) add("--set", assignment);
  for (const std::string& bot : options.bots) add("--bot", bot);
  add("--roster", options.roster);
  add("--sandbox", options.sandbox);
  if (options.seats) add("--seats", std::to_string(*options.seats));
  if (options.limits.turn_ms != BotLimits().turn_ms) add("--turn-ms", std::to_string(options.limits.turn_ms));
  if (options.limits.memory_mib != BotLimits().memory_mib) {
    add("--memory-mib", std::to_string(options.limits.memory_mib));
  }
  return options.compare ? command + " --compare" : command;
}

}  // namespace

std::shared_ptr<const content::Preset> load_preset(const PresetOptions& options) {
  std::vector<Layer> overrides;
  std::ranges::transform(options.assignments, std::back_inserter(overrides), Layer::from_assignment);
  const auto map = options.map.empty() ? std::nullopt : std::optional<std::filesystem::path>(options.map);
  auto preset = content::load_preset(options.name_or_file, overrides, map);
  for (const std::string& repair : preset->repairs) fmt::print(stderr, "{}\n", repair);
  return preset;
}

Settings resolve_settings(const RunOptions& options) {
  Settings settings{.preset = load_preset(options.preset),
                    .entrants = gather_entrants(options),
                    .matches = options.matches.value_or(options.compare ? kMostMatchesToCompare : 1),
                    .compare = options.compare,
                    .limits = options.limits,
                    .command = command_of(options)};
  settings.seats = count_seats(options, settings);
  match::check_seats(*settings.preset, settings.seats);
  if (options.compare) {
    check_comparison(settings);
    settings.matches += settings.matches % 2;
  }
  if (options.only) settings.matches = *options.only + 1;
  return settings;
}

std::string digest(const Settings& settings) {
  std::string all = fmt::format("{} {} {} {} {} {}\n", match::kRulesVersion, settings.seed, settings.seats,
                                settings.compare, settings.limits.turn_ms, settings.limits.memory_mib);
  for (const Entrant& entrant : settings.entrants) all += entrant.name + '\n' + link::sha256(entrant.identity);
  all += content::preset_to_toml(*settings.preset);
  return link::to_hex(link::sha256(all).substr(0, kDigestBytes));
}

std::string rerun_command(const Settings& settings, std::uint64_t match, const Names& retired) {
  std::string command = settings.command;
  for (const std::string& name : retired) command += " --retired " + shell_word(name);
  return command + fmt::format(" --seed {} --only {}", settings.seed, match);
}

sim::Seed match_seed(const Settings& settings, std::uint64_t match) {
  return match::seed_for(settings.seed, settings.compare ? match / 2 : match);
}

// The entrants stand in a shuffled circle, and each match takes the next few. When a match ends exactly where the first
// began, all have played equally often, and the circle is shuffled anew.
std::vector<std::size_t> seating(const Settings& settings, std::uint64_t match) {
  const std::size_t entered = settings.entrants.size();
  std::vector<std::size_t> circle(entered);
  std::iota(circle.begin(), circle.end(), 0);
  if (settings.compare && match % 2 == 1) std::swap(circle[0], circle[1]);
  if (settings.seats == entered) return circle;

  const std::uint64_t round = match / (entered / std::gcd(entered, settings.seats));
  sim::Dice(sim::keyed_hash({.low = settings.seed}, round)).shuffle(std::span(circle));
  std::ranges::rotate(circle, circle.begin() + static_cast<std::ptrdiff_t>(match * settings.seats % entered));
  circle.resize(settings.seats);
  return circle;
}

}  // namespace slime::runner
