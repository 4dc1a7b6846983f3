#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <thread>

#include "common/input_error.hpp"
#include "common/program.hpp"
#include "server/bots/built_in.hpp"
#include "server/content/preset.hpp"
#include "server/runner/commands.hpp"
#include "server/runner/external/keeper.hpp"

namespace slime::runner {
namespace {

constexpr std::uint64_t kMaxJobs = 1024;
constexpr std::uint64_t kMaxTurnMs = 3'600'000;
constexpr std::uint64_t kMaxMemoryMib = 1 << 20;

CLI::Option* add_number(CLI::App& app, const std::string& flag, auto& value, std::uint64_t least, std::uint64_t most,
                        const std::string& help) {
  return app.add_option(flag, value, help)->transform(decimal_between(least, most))->type_name("N");
}

CLI::Option* add_text(CLI::App& app, const std::string& flag, auto& value, const std::string& type,
                      const std::string& help) {
  const auto has_text = [](const std::string& text) { return text.empty() ? "the value is empty" : ""; };
  return app.add_option(flag, value, help)->check(has_text)->type_name(type)->allow_extra_args(false);
}

void add_preset_flags(CLI::App& app, const std::string& flag, PresetOptions& options) {
  add_text(app, flag, options.name_or_file, "NAME|FILE",
           fmt::format("The rules: a TOML file, or {}", fmt::join(content::built_in_presets(), ", ")))
      ->capture_default_str();
  add_text(app, "--set", options.assignments, "KEY=VALUE", "Change a rule, as in contestants=20");
  add_text(app, "--map", options.map, "FILE", "Play on a drawn map");
}

void add_limit_flags(CLI::App& app, BotLimits& limits) {
  add_number(app, "--turn-ms", limits.turn_ms, 1, kMaxTurnMs, "A bot's time for each reply")->capture_default_str();
  add_number(app, "--memory-mib", limits.memory_mib, 1, kMaxMemoryMib, "A bot's memory")->capture_default_str();
  add_text(app, "--logs", limits.log_folder, "DIR", "Where each bot's stderr goes")->capture_default_str();
}

void add_summary_flags(CLI::App& app, bool& json, std::string& report) {
  app.add_flag("--json", json, "Print the summary as one JSON object");
  add_text(app, "--report", report, "FILE", "Write an HTML page of ratings and charts");
}

void add_bot_flags(CLI::App& app, RunOptions& options) {
  app.option_defaults()->group("Bots");
  add_text(app, "--bot", options.bots, "NAME[=COMMAND]",
           fmt::format("Fill a seat with a process, or with {}", fmt::join(bots::built_in_bots(), ", ")));
  CLI::Option* roster = add_text(app, "--roster", options.roster, "DIR", "Enter every bot in a folder");
  add_text(app, "--sandbox", options.sandbox, "COMMAND", "Run the roster's bots through a wrapper")->needs(roster);
  add_number(app, "--seats", options.seats, 1, kMaxMatches, "Bots in each match; the entrants take turns");
  add_limit_flags(app, options.limits);
  app.add_flag("--check", options.check, "Only try each bot, and exit with 1 if any fails");
}

void add_match_flags(CLI::App& app, RunOptions& options) {
  app.option_defaults()->group("Matches");
  options.jobs = std::max(std::thread::hardware_concurrency(), 1U);
  add_number(app, "--matches", options.matches, 1, kMaxMatches, "How many to play (default 1)");
  auto* seed =
      add_number(app, "--seed", options.seed, 0, UINT64_MAX, "Decides every match (default: drawn, and printed)");
  add_number(app, "--jobs", options.jobs, 1, kMaxJobs, "Threads (default: one for each core); results are the same");
  auto* compare =
      app.add_flag("--compare", options.compare, "Play until it is known which of the first two bots is better");
  auto* shard = add_text(app, "--shard", options.shard, "I/N", "Play only every Nth match, from match I");
  shard->needs(seed)->excludes(compare);
  add_number(app, "--only", options.only, 0, kMaxMatches - 1, "Play only the match with this index")
      ->needs(seed)
      ->excludes(shard);
  add_text(app, "--retired", options.retired, "NAME", "Count this bot as retired, as when a match is rerun");
}

void add_output_flags(CLI::App& app, RunOptions& options) {
  app.option_defaults()->group("Output");
  add_summary_flags(app, options.json, options.report);
  add_text(app, "--results", options.results, "FILE", "Append a JSON line for each match; the same command resumes");
  add_text(app, "--replays", options.replays, "DIR", "Save a replay of each match");
  add_text(app, "--events", options.events, "FILE", "Write every event as a JSON line, secrets included");
}

CLI::App* add_rate(CLI::App& app, RateOptions& options) {
  CLI::App* command = app.add_subcommand("rate", "Merge results files into standings");
  command->add_option("RESULTS", options.files, "Files that --results wrote")->required();
  add_summary_flags(*command, options.json, options.report);
  return command;
}

CLI::App* add_join(CLI::App& app, JoinOptions& options) {
  CLI::App* command = app.add_subcommand("join", "Put a bot on a live server");
  command->add_option("ADDRESS", options.address, "host[:port][#fingerprint]")->required();
  add_text(*command, "--bot", options.bot, "NAME=COMMAND", "The bot's name and process")->required();
  add_text(*command, "--room", options.room, "NAME", "Play in a named room");
  command->add_flag("--no-tls", options.no_tls, "For a server that has --no-tls");
  add_number(*command, "--matches", options.matches, 1, kMaxMatches, "Leave after this many (default: stay)");
  add_limit_flags(*command, options.limits);
  return command;
}

// CLI11 would take it, and nothing would read it.
void refuse_flags_before_command(const CLI::App& app) {
  if (app.get_subcommands().empty()) return;
  for (const CLI::Option* option : app.get_options()) {
    if (option->count() == 0) continue;
    throw InputError(
        fmt::format("{} cannot come before '{}'.", option->get_name(), app.get_subcommands()[0]->get_name()));
  }
}

int run_command_line(int argc, const char* const* argv) {
  CLI::App app("Plays headless matches of Slime Royale, and rates the bots in them.", "slime-match");
  app.require_subcommand(0, 1);

  RateOptions rate_options;
  const CLI::App* rate = add_rate(app, rate_options);
  std::vector<std::string> replays;
  CLI::App* verify = app.add_subcommand("verify", "Play a replay's commands again, and check every tick");
  verify->add_option("REPLAY", replays, "Files that --replays or a server wrote")->required();
  JoinOptions join_options;
  const CLI::App* join = add_join(app, join_options);
  std::string map_file;
  std::string scenario_file;
  CLI::App* path = app.add_subcommand("path", "Check and time the creatures' A* on a Moving AI benchmark");
  path->add_option("MAP", map_file, "A .map file")->required();
  path->add_option("SCENARIOS", scenario_file, "Its .scen file")->required();
  PresetOptions preset_options;
  CLI::App* preset = app.add_subcommand("preset", "Print a preset as commented TOML, to edit and pass back");
  add_preset_flags(*preset, "NAME", preset_options);

  RunOptions run_options;
  add_preset_flags(app, "--preset", run_options.preset);
  add_bot_flags(app, run_options);
  add_match_flags(app, run_options);
  add_output_flags(app, run_options);
  app.option_defaults()->group("Options");

  return run_program(app, argc, argv, [&] {
    refuse_flags_before_command(app);
    if (rate->parsed()) return rate_results(rate_options);
    if (verify->parsed()) return verify_replays(replays);
    if (join->parsed()) return join_server(join_options);
    if (path->parsed()) return check_paths(map_file, scenario_file);
    if (preset->parsed()) return print_preset(preset_options);
    return run_matches(run_options);
  });
}

}  // namespace
}  // namespace slime::runner

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): only a misspelt option of ours could throw.
  if (argc > 0 && argv[0] == slime::runner::kKeeperName) return slime::runner::run_keeper(argc, argv);
  return slime::runner::run_command_line(argc, argv);
}
