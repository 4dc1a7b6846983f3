// One seed gives one match, with every compiler and at every level of optimisation: CI runs this under each.
// A change here is a change of the rules. Raise kRulesVersion with it, and say why in the commit.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include "tests/support/presets.hpp"

namespace slime::testing {
namespace {

std::string summary_of(const std::string& preset) {
  match::Match match(
      {preset_with(preset), match::seed_for(1, 0), {{"", "reader"}, {"", "hunter"}, {"", "evader"}, {"", "random"}}});
  match.play_out();
  return fmt::format("{}: {} ticks, {} actions, hash {:016x}\n", preset, match.now(), match.actions(), match.hash());
}

TEST(Golden, KnownSeedsGiveKnownMatches) {
  std::string summaries = "\n";
  for (const std::string preset : {"classic", "royale", "story"}) summaries += summary_of(preset);
  for (const std::string& preset : kThemedPresets) summaries += summary_of(preset);
  EXPECT_EQ(match::kRulesVersion, 1);
  EXPECT_EQ(summaries, R"(
classic: 6280 ticks, 3776 actions, hash c1e678e61561c4f0
royale: 5147 ticks, 10483 actions, hash 174c6476f03736a3
story: 1455 ticks, 4463 actions, hash 640a04608620fc83
earth: 4771 ticks, 11067 actions, hash 700e22cc8be4d440
fire: 4191 ticks, 9213 actions, hash 1cf7ff2093eb38e7
ice: 4572 ticks, 9531 actions, hash 8a7f7426ba192dcd
air: 4480 ticks, 11109 actions, hash 65218987ba3582ba
dungeon: 5249 ticks, 11759 actions, hash f9db492f81929c92
mansion: 4675 ticks, 10180 actions, hash 22e1547159f4f211
siege: 4392 ticks, 11735 actions, hash 32b92aa92752083b
)");
}

}  // namespace
}  // namespace slime::testing
