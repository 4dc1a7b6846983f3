#include "server/host/config.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/files.hpp"
#include "common/input_error.hpp"
#include "common/words.hpp"
#include "proto/link/connection.hpp"
#include "server/content/preset.hpp"
#include "server/host/game/limits.hpp"
#include "server/host/game/text.hpp"

namespace slime::host {
namespace {

bool is_built_in_preset(const std::string& name) {
  return std::ranges::count(content::built_in_presets(), plain_word(name)) != 0;
}

// What a schema cannot say: paths start from the layer's file, and some texts have a form.
void finish_layer(const Layer& layer, Fields& keys, Settings& settings) {
  for (const auto& [key, path] : {std::pair("data", &settings.start.data),
                                  {"password_file", &settings.password_file},
                                  {"certificate_file", &settings.certificate_file},
                                  {"key_file", &settings.key_file}}) {
    if (keys.gives(key) && !path->empty()) *path = layer.resolve(*path);
  }
  for (std::string& preset : settings.presets) {
    // A name with no such file stays as it is, so that a misspelt built-in gets its suggestion.
    const bool is_file = preset.find_first_of("./") != std::string::npos || exists(layer.resolve(preset));
    if (keys.gives("presets") && !is_built_in_preset(preset) && is_file) preset = layer.resolve(preset);
  }
  if (keys.gives("name") && count_characters(settings.name) > kMaxChatCharacters) {
    keys.reject("name", fmt::format("must have at most {} characters", kMaxChatCharacters));
  }
  try {
    if (!settings.start.public_address.empty()) link::parse_address(settings.start.public_address);
  } catch (const InputError& error) {
    keys.reject("public_address", fmt::format("is wrong: {}", error.what()));
  }
}

// Mistakes that the nearest valid key would not explain.
void reject_misplaced_keys(Fields& top) {
  for (const char* key : {"bind", "port", "data", "tls", "presets", "password_file", "lobby_seconds"}) {
    if (top.gives(key)) top.reject(key, fmt::format("belongs under [server], or in --set as server.{}", key));
  }
  top.section({"server"}, [](Fields& keys) {
    if (keys.gives("password")) keys.reject("password", "is not a key. Use server.password_file, or $SLIME_PASSWORD");
  });
}

void read_settings(const Layer& layer, Settings& settings) {
  layer.read_some(reject_misplaced_keys);
  layer.only("server").read([&](Fields& fields) { describe_settings(settings, fields); });
  layer.read_some(
      [&](Fields& fields) { fields.section({"server"}, [&](Fields& keys) { finish_layer(layer, keys, settings); }); });
}

void apply_flags(const Flags& flags, Settings& settings) {
  StartSettings& start = settings.start;
  start.bind = flags.bind.value_or(start.bind);
  start.port = flags.port.value_or(start.port);
  start.data = flags.data.value_or(start.data);
  start.tls = start.tls && !flags.no_tls;
  if (!flags.presets.empty()) settings.presets = flags.presets;
}

// An empty file is an error, since it would leave open a server that was meant to be closed.
std::string read_password(const std::string& file) {
  std::string password = file.empty() ? link::password_from_environment() : read_text_file(file, 4096);
  password.erase(password.find_last_not_of("\r\n") + 1);
  if (file.empty() && password.empty()) return "";
  if (password.empty() || password.size() > kMaxPasswordBytes || !is_one_line_of_text(password)) {
    throw InputError(fmt::format("{}: the password must be one line of UTF-8 text, of 1 to {} bytes.",
                                 file.empty() ? "SLIME_PASSWORD" : file, kMaxPasswordBytes));
  }
  return password;
}

std::vector<Layer> read_layers(const Flags& flags) {
  std::vector<Layer> layers;
  if (flags.config_file) layers.push_back(Layer::from_file(*flags.config_file));
  for (const std::string& assignment : flags.assignments) layers.push_back(Layer::from_assignment(assignment));
  return layers;
}

Settings settings_from(const std::vector<Layer>& layers, const Flags& flags) {
  Settings settings;
  for (const Layer& layer : layers) read_settings(layer, settings);
  apply_flags(flags, settings);
  settings.name = clean_text(settings.name);
  return settings;
}

}  // namespace

Settings load_settings(const Flags& flags) { return settings_from(read_layers(flags), flags); }

Config load_config(const Flags& flags) {
  std::vector<Layer> layers = read_layers(flags);
  Config config{.settings = settings_from(layers, flags)};
  for (Layer& layer : layers) layer = layer.without("server");
  const std::vector<std::string>& named = config.settings.presets;
  for (const std::string& preset : named.empty() ? content::default_rotation() : named) {
    config.presets.push_back(content::load_preset(preset, layers));
  }
  config.password = read_password(config.settings.password_file);
  return config;
}

std::string settings_to_toml(Settings settings) {
  return print_toml([&](Fields& fields) { describe_settings(settings, fields); });
}

}  // namespace slime::host
