#include "common/utf8.hpp"

#include <gtest/gtest.h>

namespace slime::testing {

namespace {

TEST(Utf8, BadBytesAndControlsAreMadeFitToShow) {
  EXPECT_EQ(tidy_text("a\xff\x1b[0m\xc2\x9bü"), "a\uFFFD [0m ü");
  EXPECT_EQ(tidy_text("üüü", 2), "üü");
  EXPECT_EQ(to_utf8(from_utf8("tab\t猫")), "tab\t猫");
}

TEST(Utf8, OnlyWholeCharactersCount) {
  for (const char* bad : {"\xc3", "\xc0\xaf", "\xed\xa0\x80"}) EXPECT_FALSE(is_utf8(bad));
  EXPECT_TRUE(is_utf8("a\n猫"));
  EXPECT_FALSE(is_printable("a\n猫"));
  EXPECT_TRUE(is_printable("a 猫"));
}

}  // namespace

}  // namespace slime::testing
