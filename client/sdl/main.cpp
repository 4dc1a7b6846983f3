#include <CLI/CLI.hpp>
#include <spdlog/spdlog.h>

#include "client/sdl/shell/loop.hpp"
#include "common/program.hpp"
#include "proto/link/known_servers.hpp"

using namespace slime;

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): only a misspelt option of ours could throw.
  CLI::App app("Plays Slime Royale. With no arguments, it opens the menu.", "slime-client");
  client::Launch launch{.connection = {.known_servers_file = link::default_known_servers_file(), .measure_ping = true}};
  CLI::Option* target =
      app.add_option("target", launch.target, "A server to join, as host[:port][#fingerprint], or a replay to watch")
          ->type_name("ADDRESS|FILE.slime");
  app.add_option("--name", launch.connection.name, "Your name (default: the one in your settings)")->type_name("NAME");
  app.add_option("--room", launch.connection.room, "A room in which to gather with friends")->type_name("NAME");
  app.add_flag("--spectate", launch.connection.spectate, "Watch without playing");
  const CLI::Option* no_tls =
      app.add_flag("--no-tls")->description("Plain TCP, for a server that was started with --no-tls");

  CLI::Option* practice = app.add_flag("--practice")
                              ->description("Start a private server on this machine, and play on it")
                              ->excludes(target);
  std::vector<std::string> presets;
  std::vector<std::string> assignments;
  app.add_option("--preset", presets, "What to practise (default: royale)")
      ->type_name("NAME|FILE")
      ->allow_extra_args(false)
      ->needs(practice);
  app.add_option("--set", assignments, "A rule key or server.KEY, for the private server")
      ->type_name("KEY=VALUE")
      ->allow_extra_args(false)
      ->needs(practice);

  app.add_option("--width", launch.window_size.x, "Of the window (default: 1280)")
      ->type_name("N")
      ->transform(decimal_between(client::kLeastCanvas.x, 8192));
  app.add_option("--height", launch.window_size.y, "Of the window (default: 720)")
      ->type_name("N")
      ->transform(decimal_between(client::kLeastCanvas.y, 8192));
  const CLI::Option* verbose = app.add_flag("--verbose")->description("Log screens, duels and frame times to stderr");

  return run_program(app, argc, argv, [&] {
    if (*verbose) spdlog::set_level(spdlog::level::debug);
    launch.connection.use_tls = !*no_tls;
    if (*practice) {
      if (presets.empty()) presets = {"royale"};
      std::vector<std::string>& flags = launch.practice.emplace();
      for (const std::string& preset : presets) flags.insert(flags.end(), {"--preset", preset});
      for (const std::string& assignment : assignments) flags.insert(flags.end(), {"--set", assignment});
    }
    client::run_client(launch);
    return kExitDone;
  });
}
