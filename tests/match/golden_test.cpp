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
classic: 6760 ticks, 4012 actions, hash e99354c67023a5e7
royale: 4046 ticks, 9599 actions, hash 2bb3346b2560eb7a
story: 1507 ticks, 4486 actions, hash f1671dfe26d5fe9f
earth: 4744 ticks, 9786 actions, hash 087601725a3f5874
fire: 3956 ticks, 8734 actions, hash 9e214a3cceacc0ef
ice: 2637 ticks, 9341 actions, hash 0ddd7ccde58f8f4a
air: 4403 ticks, 8904 actions, hash 0b1b62d5882b5ceb
dungeon: 3890 ticks, 10803 actions, hash 1c09db1c9a70ca0b
mansion: 4480 ticks, 10381 actions, hash 9dd8468625ee8986
siege: 4761 ticks, 11061 actions, hash 84772a48b28ff495
)");
}

}  // namespace
}  // namespace slime::testing
