// A preset is refused with an InputError, or else it plays.
#include "common/input_error.hpp"
#include "tests/fuzz/targets/mutators.hpp"
#include "tests/fuzz/targets/play.hpp"

namespace slime::fuzz {
namespace {

// The text is read as a replay's rules are, so that no input can name a file to open.
bool run_preset(std::string_view toml) {
  std::shared_ptr<const content::Preset> preset;
  try {
    preset = content::preset_from_toml(toml, "the input");
  } catch (const InputError&) {
    return false;
  }
  if (is_small(*preset)) play_checked(preset, std::hash<std::string_view>()(toml));
  return true;
}

std::vector<std::string> preset_seeds() {
  std::vector<std::string> seeds = small_presets();
  seeds.emplace_back(
      "\xEF\xBB\xBF"
      "Name = \"Newts\"\r\ncontestants = 6\r\n[building.materials.glass]\r\ndurability = 1\r\nat_start = 9\r\n"
      "[species.newt]\r\nlike = 'frog'\r\nper-hundred = 90\r\nmoves = [[1, 2], [-2, 1]]\r\nwave_seconds = 2\r\n");
  return seeds;
}

void mutate_preset(std::string& toml, Mutation& mutation) {
  if (mutation.dice.percent(50)) return mutation.mutate_bytes(toml);
  mutate_rules(toml, mutation);
}

}  // namespace

Target presets_target() { return {"presets", run_preset, preset_seeds, mutate_preset}; }

}  // namespace slime::fuzz
