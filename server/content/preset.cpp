#include "server/content/preset.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "common/input_error.hpp"
#include "common/words.hpp"
#include "server/content/finish.hpp"
#include "server/content/maps/moving_ai.hpp"
#include "server/content/schema.hpp"

namespace slime::content {
namespace {

constexpr std::string_view kBasePreset = "royale";  // It gives every key, and the others extend it.
constexpr int kMaxExtendsDepth = 16;

struct BuiltIn {
  std::string_view name;
  std::string_view toml;
};

constexpr BuiltIn kBuiltIns[] = {
#include "built_in_presets.inc"
};

const BuiltIn* find_built_in(std::string_view name) {
  const auto* found = std::ranges::find(kBuiltIns, plain_word(name), &BuiltIn::name);
  return found == std::end(kBuiltIns) ? nullptr : found;
}

Draft blank_draft() {
  Draft draft;
  draft.rules.species = {{.name = "player", .role = sim::Role::Player, .look = "slime"},
                         {.name = "wild", .role = sim::Role::Wild, .look = "slime"}};
  return draft;
}

void read_layer(const Layer& layer, Draft& draft) {
  layer.read([&](Fields& fields) { describe_preset(fields, draft); });
}

Draft draft_of(std::string_view name_or_file, const Layer* named_in, const std::string& origin, int depth);

// Reads what the layer extends, and then the layer.
Draft draft_over_base(const Layer& layer, std::string name, int depth) {
  std::string base(kBasePreset);
  std::string origin;
  layer.read_some([&](Fields& fields) {
    fields.text({"extends"}, base);
    origin = fields.origin("extends") + ": 'extends': ";
    if (depth == kMaxExtendsDepth) fields.reject("extends", "goes round in a circle, or more than 16 files deep");
  });
  Draft draft = draft_of(base, &layer, origin, depth + 1);
  draft.name = std::move(name);
  layer.read([&](Fields& fields) {
    fields.text({"extends"}, base);
    describe_preset(fields, draft);
  });
  return draft;
}

Draft built_in_draft(const BuiltIn& preset) {
  const Layer layer = Layer::from_text(preset.toml, fmt::format("preset {}", preset.name));
  Draft draft = blank_draft();
  if (preset.name == kBasePreset) {
    read_layer(layer, draft);
  } else {
    draft = draft_over_base(layer, std::string(preset.name), 0);
  }
  draft.origins.clear();  // What is left in it afterward is the user's own choice.
  return draft;
}

// A file's name as a preset's.
std::string name_of(const std::filesystem::path& path) {
  const std::string stem = path.stem().string();
  return is_quotable(stem) ? stem : "custom";
}

Draft draft_of(std::string_view name_or_file, const Layer* named_in, const std::string& origin, int depth) {
  if (const BuiltIn* preset = find_built_in(name_or_file)) return built_in_draft(*preset);
  const std::filesystem::path path = named_in != nullptr ? named_in->resolve(name_or_file) : name_or_file;
  std::error_code error;
  if (!std::filesystem::exists(path, error) || std::filesystem::is_directory(path, error)) {
    const std::vector<std::string> names = built_in_presets();
    throw InputError(fmt::format("{}there is no preset or file {}.{} The presets are {}.", origin,
                                 in_quotes(name_or_file), path.has_extension() ? "" : did_you_mean(name_or_file, names),
                                 fmt::join(names, ", ")));
  }
  const Layer layer = Layer::from_file(path);
  if (layer.is_empty()) throw InputError(fmt::format("{}:1: this preset sets no keys.", layer.name()));
  return draft_over_base(layer, name_of(path), depth);
}

void read_map_file(const std::filesystem::path& path, Draft& draft) {
  draft.map.ground = draft.map.heights = draft.map.walls = {};
  draft.map.routes.clear();
  if (plain_word(path.extension().string()) == ".map") {
    draft.map.ground = read_moving_ai_map(path);
    return;
  }
  read_layer(Layer::from_file(path).without("extends"), draft);
  if (!draft.map.is_drawn())
    throw InputError(fmt::format("{}:1: a map file needs 'ground', under [map].", path.string()));
}

}  // namespace

std::vector<std::string> built_in_presets() {
  std::vector<std::string> names;
  for (const BuiltIn& preset : kBuiltIns) names.emplace_back(preset.name);
  return names;
}

std::vector<std::string> default_rotation() {
  return {"royale", "earth", "fire", "ice", "air", "dungeon", "mansion", "siege"};
}

std::shared_ptr<const Preset> load_preset(std::string_view name_or_file, std::span<const Layer> overrides,
                                          const std::optional<std::filesystem::path>& map_file) {
  Draft draft = draft_of(name_or_file, nullptr, "", 0);
  if (map_file) read_map_file(*map_file, draft);
  for (const Layer& layer : overrides) read_layer(layer, draft);
  return finish_preset(std::move(draft));
}

std::string preset_to_toml(const Preset& preset) {
  Draft draft{preset.name, *preset.rules, *preset.map};
  return print_toml([&](Fields& fields) { describe_preset(fields, draft); });
}

std::shared_ptr<const Preset> preset_from_toml(std::string_view toml, std::string source_name) {
  Draft draft = built_in_draft(*find_built_in(kBasePreset));
  read_layer(Layer::from_text(toml, std::move(source_name)), draft);
  return finish_preset(std::move(draft));
}

}  // namespace slime::content
