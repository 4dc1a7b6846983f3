#include "common/words.hpp"

#include <gmock/gmock.h>

#include "common/files.hpp"
#include "tests/support/input.hpp"

namespace slime::testing {
namespace {

TEST(Words, TheNearestIsFewestEditsAwayOrHoldsWhatWasTyped) {
  const std::vector<std::string> keys{"hearts", "max_hearts", "storm.delay_seconds", "contestants"};
  EXPECT_EQ(nearest_word("Contestents", keys), "contestants");
  EXPECT_EQ(nearest_word("delay", keys), "storm.delay_seconds");
  EXPECT_EQ(nearest_word("", keys), "hearts");
  EXPECT_EQ(did_you_mean("x", {}), "");
}

TEST(Words, QuotedTextCannotBreakALineOrRunOn) {
  EXPECT_EQ(in_quotes("a\nb\x1b[2J"), R"('a\nb\x1b[2J')");
  EXPECT_EQ(in_quotes("café"), "'café'");
  EXPECT_EQ(in_quotes(std::string(500, 'x')), "'" + std::string(80, 'x') + "...'");
}

TEST(Words, DecimalsAreStrict) {
  EXPECT_EQ(parse_decimal("010"), 10);
  EXPECT_EQ(parse_decimal("18446744073709551615"), UINT64_MAX);
  for (const char* text : {"", "-1", "+1", "1.0", "0x10", "1 ", "18446744073709551616"})
    EXPECT_FALSE(parse_decimal(text)) << text;
}

using Files = InOwnFolder;

TEST_F(Files, AreReadWholeUpToTheirLimit) {
  EXPECT_EQ(read_text_file(save("a", "\xEF\xBB\xBFtext"), 1024), "text");
  EXPECT_EQ(complaint_of([] { read_file(save("b", std::string(1025, 'x')), 1024); }),
            "b: the file is larger than the limit of 1 KiB.");
  EXPECT_EQ(complaint_of([] { read_file("c", 1024); }), "c: cannot read the file: No such file or directory.");
  EXPECT_EQ(complaint_of([] { read_file(".", 1024); }), ".: cannot read the file: Is a directory.");
}

}  // namespace
}  // namespace slime::testing
