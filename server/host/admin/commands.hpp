// What `slime-server ctl` can ask of a running server.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace slime::host {

class Database;
class Directory;

// The parts of the server that commands act on. Each may be used from any thread.
struct Console {
  Directory& directory;
  Database& database;
  std::function<std::string()> describe;  // The first lines of `status`.
  std::function<std::string()> reload;
  std::function<void()> check_health;  // Throws if the server is not well.
};

struct Command {
  std::string_view name;
  std::string_view argument;  // Its name, for --help. Empty if it takes none.
  std::string_view help;
  // Gives the answer. Throws InputError for a bad argument or config, and anything else for a failure.
  std::string (*run)(Console& console, const std::string& argument);
};

std::span<const Command> commands();

// Tells the directory of the bans in the database.
void apply_bans(Console& console);

}  // namespace slime::host
