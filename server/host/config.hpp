// All that the server was told: its settings, and the presets and password that they name.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "proto/link/tls.hpp"
#include "server/host/settings.hpp"

namespace slime::content {
struct Preset;
}

namespace slime::host {

// The command line. Flags beat --set, which beats the file.
struct Flags {
  std::optional<std::string> config_file;
  std::vector<std::string> presets;
  std::vector<std::string> assignments;
  std::optional<std::string> bind;
  std::optional<int> port;
  std::optional<std::string> data;
  bool no_tls = false;
};

struct Config {
  Settings settings;
  std::vector<std::shared_ptr<const content::Preset>> presets;  // At least one.
  std::string password;                                         // Empty for none.
  std::optional<link::TlsContext> tls;                          // Set once the data folder is open.
};

// Both throw InputError.
Settings load_settings(const Flags& flags);
Config load_config(const Flags& flags);

// As commented TOML, for --config.
std::string settings_to_toml(Settings settings);

}  // namespace slime::host
