#include <fmt/format.h>

#include "common/input_error.hpp"
#include "common/program.hpp"
#include "server/match/verify.hpp"
#include "server/runner/commands.hpp"
#include "server/runner/output.hpp"

namespace slime::runner {

int verify_replays(const std::vector<std::string>& files) {
  for (const std::string& path : files) {
    std::error_code unreadable;
    if (!std::filesystem::is_regular_file(path, unreadable)) throw InputError(path + ": there is no such file.");
  }
  int code = kExitDone;
  for (const std::string& path : files) {
    try {
      const std::uint32_t ticks = match::verify_replay(codec::ReplayFile(path));
      print_result(fmt::format("{}: whole, and identical in all {} ticks.\n", path, ticks));
    } catch (const codec::BadReplay& error) {
      print_result(fmt::format("{}: {}\n", path, error.what()));
      code = kExitFailed;
    }
  }
  return code;
}

}  // namespace slime::runner
