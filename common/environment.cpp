#include "common/environment.hpp"

#include <cstdlib>

namespace slime {

namespace {

std::filesystem::path user_folder(const char* variable, const char* under_home) {
  const std::filesystem::path chosen = environment_variable(variable);
  const std::filesystem::path home = environment_variable("HOME");
  return (chosen.is_absolute() ? chosen : home / under_home) / "slime-royale";
}

}  // namespace

std::string environment_variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

std::filesystem::path user_config_folder() { return user_folder("XDG_CONFIG_HOME", ".config"); }
std::filesystem::path user_data_folder() { return user_folder("XDG_DATA_HOME", ".local/share"); }

}  // namespace slime
