// One source of settings: a TOML file, or one --set. Layers are read in turn, each over the last.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "common/settings/fields.hpp"

namespace slime {

constexpr std::size_t kMaxSettingsBytes = std::size_t{80} << 20;  // The largest drawn map fits.

// Keys and choices may be written in any letter case, with dashes or underscores.
// Everything here throws InputError, naming the file, line and key.
class Layer {
 public:
  static Layer from_file(const std::filesystem::path& path, std::size_t max_bytes = kMaxSettingsBytes);
  static Layer from_text(std::string_view toml, std::string name);
  // "storm.enabled=false". A value that is not TOML is taken as text.
  static Layer from_assignment(std::string_view assignment);

  // Reads every key. One that the schema does not know is an error that suggests the nearest.
  void read(const Fields::Schema& schema) const;
  // Reads the keys that the schema knows and leaves the others.
  void read_some(const Fields::Schema& schema) const;
  // This layer less one top-level key, as when [server] is taken from a file that also holds rules.
  Layer without(std::string_view key) const;

  // That key of this layer alone.
  Layer only(std::string_view key) const;

  bool is_empty() const;
  const std::string& name() const;
  // Where a path written in this layer points: beside its file, or in the working folder for --set.
  std::filesystem::path resolve(const std::filesystem::path& written) const;

  struct Source;

 private:
  explicit Layer(std::shared_ptr<const Source> source) : source_(std::move(source)) {}

  std::shared_ptr<const Source> source_;
  std::vector<std::string> hidden_keys_;
};

}  // namespace slime
