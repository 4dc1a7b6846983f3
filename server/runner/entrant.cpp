#include "server/runner/entrant.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "common/input_error.hpp"
#include "common/utf8.hpp"
#include "common/words.hpp"
#include "server/bots/built_in.hpp"

namespace slime::runner {
namespace {

Entrant built_in_entrant(std::string_view name) {
  const std::vector<std::string> names = bots::built_in_bots();
  if (std::ranges::find(names, plain_word(name)) != names.end()) return {.name = plain_word(name)};
  throw InputError(fmt::format("--bot: there is no built-in bot {}.{} A bot of your own is NAME=COMMAND.",
                               in_quotes(name), did_you_mean(name, names)));
}

}  // namespace

Entrant parse_entrant(std::string_view argument) {
  const std::size_t equals = argument.find('=');
  if (equals == std::string_view::npos) return built_in_entrant(argument);
  const std::string name(argument.substr(0, equals));
  const std::string command(argument.substr(equals + 1));
  if (const std::string problem = name_problem(name); !problem.empty()) throw InputError("--bot: " + problem + ".");
  if (command.empty()) throw InputError(fmt::format("--bot: {} has no command after the '='.", in_quotes(name)));
  return {name, command, command};
}

std::string name_problem(std::string_view name) {
  if (name == kWildName) return "the name 'wild' belongs to the wild slimes";
  if (!name.empty() && name.size() <= kMaxNameBytes && is_printable(name)) return "";
  return fmt::format("the name {} is not 1 to {} bytes of printable UTF-8", in_quotes(name), kMaxNameBytes);
}

}  // namespace slime::runner
