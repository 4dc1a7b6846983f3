#include "client/sdl/logic/settings.hpp"

#include <fmt/format.h>

#include <utility>

#include "common/files.hpp"
#include "common/settings/layer.hpp"
#include "common/words.hpp"

namespace slime::client {

namespace {

constexpr Range kAnyCount{0, kMaxSettingsFileBytes};

void describe_keys(Fields& f, Controls& controls, const KeySpeller& spell_key) {
  for (const ActionInfo& info : kActions) {
    std::vector<std::string> keys = controls.keys(info.action);
    f.texts({info.setting, info.label}, keys, kAnyCount);
    if (!f.gives(info.setting)) continue;
    for (std::string& key : keys) {
      const std::string name = std::exchange(key, spell_key(key));
      if (key.empty()) f.reject(info.setting, fmt::format("names {}, which is not a key", in_quotes(name)));
    }
    controls.set(info.action, keys);
  }
}

void describe_settings(Fields& f, Settings& settings, const KeySpeller& spell_key) {
  f.text({"name", "What other players see."}, settings.name);
  f.integer({"volume", "Of the sound effects."}, settings.volume, {0, 100});
  f.flag({"full_screen", "F11 switches it."}, settings.full_screen);
  f.flag({"screen_shake", "Whether a blow shakes the view."}, settings.screen_shake);
  f.texts({"hints_seen", "Not shown again: move, throw, read, storm, build."}, settings.hints_seen, kAnyCount);
  f.texts({"recent_servers", "The latest first."}, settings.recent_servers, kAnyCount);
  f.section({"keys", "By their places on a US keyboard."},
            [&](Fields& keys) { describe_keys(keys, settings.controls, spell_key); });
}

}  // namespace

void Settings::remember_server(const std::string& address) {
  std::erase(recent_servers, address);
  recent_servers.insert(recent_servers.begin(), address);
  recent_servers.resize(std::min(recent_servers.size(), kMaxRecentServers));
}

Settings load_settings(const std::filesystem::path& file, const KeySpeller& spell_key) {
  Settings settings;
  if (std::error_code error; !std::filesystem::exists(file, error)) return settings;
  Layer::from_file(file, kMaxSettingsFileBytes).read([&](Fields& f) { describe_settings(f, settings, spell_key); });
  return settings;
}

void save_settings(Settings settings, const std::filesystem::path& file) {
  std::filesystem::create_directories(std::filesystem::weakly_canonical(file).parent_path());
  replace_file(file, print_toml([&](Fields& f) { describe_settings(f, settings, {}); }), AwaitDisk::No);
}

}  // namespace slime::client
