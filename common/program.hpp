// What every program does alike: its command line, its log on stderr, and its exit code.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace CLI {  // NOLINT(readability-identifier-naming): the library's name.
class App;
class Validator;
}  // namespace CLI

namespace slime {

constexpr int kExitDone = 0;
constexpr int kExitFailed = 1;
constexpr int kExitBadInput = 2;

std::string_view version();

// Adds --version, parses the command line into `app`, and returns what `body` does. A bad flag or an InputError exits
// with 2 and any other exception with 1, each after one plain message. SIGPIPE is ignored, and spdlog writes to stderr.
int run_program(CLI::App& app, int argc, const char* const* argv, const std::function<int()>& body);

// For `option->transform(...)`: a decimal number in a range. CLI11 alone reads 010 as octal and lets -1 wrap.
CLI::Validator decimal_between(std::uint64_t least, std::uint64_t most);

}  // namespace slime
