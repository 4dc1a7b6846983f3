#include <gtest/gtest.h>

#include "common/files.hpp"
#include "tests/fuzz/targets/target.hpp"

namespace slime::fuzz {

void PrintTo(const Target& target, std::ostream* out) { *out << target.name; }

namespace {

constexpr std::size_t kMaxCrashBytes = 1 << 20;

class FuzzTarget : public ::testing::TestWithParam<Target> {};

TEST_P(FuzzTarget, TakesItsSeedsWholeAndSurvivesWhatOnceCrashedIt) {
  const std::vector<std::string> seeds = GetParam().seeds();
  ASSERT_FALSE(seeds.empty());
  for (std::size_t i = 0; i < seeds.size(); ++i) EXPECT_TRUE(GetParam().run(seeds[i])) << "seed-" << i + 1;
  for (const auto& entry : std::filesystem::directory_iterator(SLIME_SOURCE_DIR "/tests/fuzz/crashes")) {
    if (!entry.path().filename().string().starts_with(GetParam().name)) continue;
    EXPECT_NO_THROW(GetParam().run(read_file(entry, kMaxCrashBytes))) << entry;
  }
}

// Otherwise it would spend its time in the parser.
TEST_P(FuzzTarget, ChangesASeedIntoAnotherThatItTakes) {
  const std::string seed = GetParam().seeds().front();
  Mutation mutation{sim::Dice(1), [](std::string& bytes) { bytes += '\x7f'; }};
  bool is_taken = false;
  for (int tries = 0; tries < 100 && !is_taken; ++tries) {
    std::string input = seed;
    GetParam().mutate(input, mutation);
    is_taken = input != seed && GetParam().run(input);
  }
  EXPECT_TRUE(is_taken);
}

INSTANTIATE_TEST_SUITE_P(All, FuzzTarget, ::testing::ValuesIn(all_targets()), ::testing::PrintToStringParamName());

}  // namespace
}  // namespace slime::fuzz
