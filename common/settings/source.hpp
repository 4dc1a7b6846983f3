#pragma once

#include <toml++/toml.h>

#include "common/settings/layer.hpp"

namespace slime {

struct Layer::Source {
  toml::table table;
  std::string name;
  std::filesystem::path folder;
  std::optional<std::string> assigned_text;  // The value of a --set, as it was typed.
};

}  // namespace slime
