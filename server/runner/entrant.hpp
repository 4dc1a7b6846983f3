// A bot that has been entered.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace slime::runner {

constexpr std::string_view kWildName = "wild";
constexpr std::size_t kMaxNameBytes = 80;
constexpr std::size_t kMaxNames = 1000;

struct Entrant {
  std::string name;
  std::string command;   // Empty for a built-in bot.
  std::string identity;  // What makes it the same bot in another run: its command, or the digest of a roster's file.

  bool is_external() const { return !command.empty(); }
};

// From --bot NAME[=COMMAND]. Throws InputError.
Entrant parse_entrant(std::string_view argument);

// Why the name cannot stand in a table or a results file, as a phrase. Empty if it can.
std::string name_problem(std::string_view name);

}  // namespace slime::runner
