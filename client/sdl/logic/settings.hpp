// What the client remembers between runs.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "client/sdl/logic/controls.hpp"

namespace slime::client {

constexpr std::size_t kMaxRecentServers = 5;
constexpr std::size_t kMaxSettingsFileBytes = 64 << 10;

struct Settings {
  std::string name = "Squish";
  int volume = 70;  // Out of 100.
  bool full_screen = false;
  bool screen_shake = true;
  std::vector<std::string> hints_seen;
  std::vector<std::string> recent_servers;  // The latest first.
  Controls controls;

  void remember_server(const std::string& address);

  bool operator==(const Settings&) const = default;
};

// Gives a key's name as the controls spell it, or nothing if there is no such key.
using KeySpeller = std::function<std::string(const std::string&)>;

// Gives the defaults if there is no file. Throws InputError, naming the line, if it is damaged.
Settings load_settings(const std::filesystem::path& file, const KeySpeller& spell_key);
// Replaces the file in one step. Throws std::system_error.
void save_settings(Settings settings, const std::filesystem::path& file);

}  // namespace slime::client
