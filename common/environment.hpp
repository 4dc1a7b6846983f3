// The process's environment, and the user's folders that it names.
#pragma once

#include <filesystem>
#include <string>

namespace slime {

// Empty if it is not set.
std::string environment_variable(const char* name);

// These may not exist yet.
std::filesystem::path user_config_folder();  // $XDG_CONFIG_HOME/slime-royale, or else ~/.config/slime-royale.
std::filesystem::path user_data_folder();    // $XDG_DATA_HOME/slime-royale, or else ~/.local/share/slime-royale.

}  // namespace slime
