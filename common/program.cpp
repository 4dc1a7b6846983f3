#include "common/program.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include <csignal>
#include <vector>

#include "common/input_error.hpp"
#include "common/words.hpp"

namespace slime {
namespace {

// Names the first argument that nothing took, and the nearest flag or command that would have been taken.
std::string describe_extra_argument(const CLI::App& root) {
  const CLI::App* app = &root;
  while (!app->get_subcommands().empty()) app = app->get_subcommands().front();
  const std::string extra = root.remaining(true).at(0);
  std::vector<std::string> valid;
  if (extra.starts_with('-')) {
    for (const CLI::Option* option : app->get_options()) {
      for (const std::string& name : option->get_lnames()) valid.push_back("--" + name);
    }
  } else {
    for (const CLI::App* command : app->get_subcommands({})) valid.push_back(command->get_name());
  }
  return fmt::format("unknown argument {}.{}", in_quotes(extra), did_you_mean(extra.substr(0, extra.find('=')), valid));
}

}  // namespace

std::string_view version() { return SLIME_VERSION; }

int run_program(CLI::App& app, int argc, const char* const* argv, const std::function<int()>& body) {
  const auto fail = [&](int code, std::string_view message) {
    std::fputs(fmt::format("{}: {}\n", app.get_name(), message).c_str(), stderr);
    return code;
  };
  std::signal(SIGPIPE, SIG_IGN);
  spdlog::set_default_logger(
      std::make_shared<spdlog::logger>("", std::make_shared<spdlog::sinks::stderr_color_sink_mt>()));
  app.set_version_flag("--version", fmt::format("{} {}", app.get_name(), version()));
  try {
    app.parse(argc, argv);
    return body();
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ExtrasError&) {
    return fail(kExitBadInput, describe_extra_argument(app));
  } catch (const CLI::ParseError& error) {
    return fail(kExitBadInput, fmt::format("{}. See --help.", error.what()));
  } catch (const InputError& error) {
    return fail(kExitBadInput, error.what());
  } catch (const std::exception& error) {
    return fail(kExitFailed, error.what());
  }
}

CLI::Validator decimal_between(std::uint64_t least, std::uint64_t most) {
  const auto check = [least, most](std::string& text) -> std::string {
    const std::optional<std::uint64_t> value = parse_decimal(text);
    if (!value || *value < least || *value > most) {
      return fmt::format("{} is not a whole number from {} to {}", in_quotes(text), least, most);
    }
    text = std::to_string(*value);
    return "";
  };
  return {check, ""};
}

}  // namespace slime
