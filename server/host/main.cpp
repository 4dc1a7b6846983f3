#include <CLI/CLI.hpp>

#include "common/program.hpp"
#include "server/host/admin/control.hpp"
#include "server/host/server.hpp"

namespace {

using namespace slime;

void add_server_flags(CLI::App& app, host::Flags& flags) {
  app.add_option("--config", flags.config_file, "A TOML file with [server] keys, and any rule keys")->type_name("FILE");
  app.add_option("--preset", flags.presets, "What to play. Several are played in rotation")
      ->type_name("NAME|FILE")
      ->allow_extra_args(false);
  app.add_option("--set", flags.assignments, "A rule key, or server.KEY")
      ->type_name("KEY=VALUE")
      ->allow_extra_args(false);
  app.add_option("--bind", flags.bind, "The address to listen on (default: all, IPv4 and IPv6)")->type_name("HOST");
  app.add_option("--port", flags.port, "The TCP port (default: 7546). 0 takes a free one")
      ->type_name("N")
      ->transform(decimal_between(0, UINT16_MAX));
  app.add_option("--data", flags.data, "The folder for the key, database and replays (default: slime-data)")
      ->type_name("DIR");
  app.add_flag("--no-tls", flags.no_tls, "Plain TCP, for proxies and benchmarks");
}

CLI::App& add_control_commands(CLI::App& app, host::Flags& flags, std::vector<std::string>& words) {
  CLI::App& ctl = *app.add_subcommand("ctl", "Control the server that is running on a data folder");
  ctl.add_option("--data", flags.data, "That server's data folder (default: slime-data)")->type_name("DIR");
  for (const host::Command& command : host::commands()) {
    CLI::App& each = *ctl.add_subcommand(std::string(command.name), std::string(command.help))->fallthrough();
    if (!command.argument.empty()) each.add_option(std::string(command.argument), words)->required();
  }
  return *ctl.require_subcommand(0, 1);
}

std::string run_control_command(const CLI::App& ctl, const host::Flags& flags, const std::vector<std::string>& words) {
  if (ctl.get_subcommands().empty()) throw CLI::RequiredError("A command, such as status,");
  const std::string data = host::load_settings(flags).start.data;
  return host::send_command(data, ctl.get_subcommands().front()->get_name(), CLI::detail::join(words, " "));
}

}  // namespace

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): only a misspelt option of ours could throw.
  CLI::App app("Hosts Slime Royale matches, and prints an invite for players.", "slime-server");
  host::Flags flags;
  add_server_flags(app, flags);
  bool print = false;
  app.add_flag("--print-config", print, "Print every [server] key as commented TOML, and exit");
  std::vector<std::string> words;
  const CLI::App& ctl = add_control_commands(app, flags, words);

  return run_program(app, argc, argv, [&] {
    if (ctl.parsed()) {
      std::cout << run_control_command(ctl, flags, words);
    } else if (print) {
      std::cout << host::settings_to_toml(host::load_config(flags).settings);
    } else {
      host::serve(flags);
    }
    return kExitDone;
  });
}
