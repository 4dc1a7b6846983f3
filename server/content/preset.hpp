// A preset: all that a match needs beside its players and seed.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/settings/layer.hpp"

namespace slime::sim {
struct Rules;
struct Layout;
}  // namespace slime::sim

namespace slime::content {

struct MapSource;

struct Preset {
  std::string name;
  int contestants = 0;               // A match with more players than this grows to seat them.
  int max_players = 0;               // The most that its map or its story can seat.
  std::vector<std::string> repairs;  // What was mended in a drawn map, as sentences to show the user.

  std::shared_ptr<const sim::Rules> rules;
  std::shared_ptr<const MapSource> map;
  std::shared_ptr<const sim::Layout> drawn_layout;  // Null where each match generates its own.
};

std::vector<std::string> built_in_presets();
// What a server plays in turn unless told otherwise.
std::vector<std::string> default_rotation();

// A built-in preset or a file, then a map file if given, then each override in order. Throws InputError.
std::shared_ptr<const Preset> load_preset(std::string_view name_or_file, std::span<const Layer> overrides = {},
                                          const std::optional<std::filesystem::path>& map_file = std::nullopt);

// Every key, commented, with a drawn map included: it depends on no other file.
std::string preset_to_toml(const Preset& preset);
// Reads that back. It opens no file, whatever the text names, so it is safe for text from a replay.
std::shared_ptr<const Preset> preset_from_toml(std::string_view toml, std::string source_name);

}  // namespace slime::content
