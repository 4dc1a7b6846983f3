// Every key of a preset, with its range and meaning.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "common/settings/fields.hpp"
#include "server/content/maps/map_source.hpp"
#include "server/sim/rules.hpp"

namespace slime::content {

// A preset while its layers are being read.
struct Draft {
  std::string name;
  sim::Rules rules;
  MapSource map;
  // Where the keys were last given that can only be checked against others.
  std::map<std::string, std::string> origins;
};

// The name, and every rule key.
void describe_preset(Fields& fields, Draft& draft);

// Of those, [species.NAME].
void describe_species(Fields& fields, Draft& draft);

// Whether it can be a bare TOML key, and a sprite's name.
bool is_plain_name(std::string_view name);

}  // namespace slime::content
