#include "server/host/game/text.hpp"

#include <gtest/gtest.h>

#include <random>

namespace slime::host {
namespace {

TEST(CleanText, KeepsWhatPeopleWriteInAnyScript) {
  for (const char* text : {"Zoë", "Иван", "李小龍", "محمد", "श्रेया", "Nguyễn Văn", "🐸 frog", "<b>{}%s"}) {
    EXPECT_EQ(clean_text(text), text);
  }
}

TEST(CleanText, DropsWhatCannotBeSeenOrUpsetsTheLine) {
  EXPECT_EQ(clean_text("\u202Eab\u200Bc\u00AD\x07\x7f\u0085"), "abc");
  EXPECT_EQ(clean_text(" a \u00A0\u2028\t b\u2800"), "a b");
  EXPECT_EQ(clean_text("\u0301e\u0301"), "é");
  EXPECT_EQ(count_characters(clean_text("x\u0316\u0316\u0316\u0316\u0316\u0316\u0316")), 4);
  EXPECT_EQ(clean_text("caf\xe9"), "");
}

TEST(CleanText, GivesValidTextThatAnotherCleaningLeavesAlone) {
  const std::vector<std::string> pieces{"a",      "e",      " ",      "\n", "\x01", "\u0301",
                                        "\u0316", "\u200D", "\u3164", "한", "🐸"};
  std::mt19937 random(1);
  for (int i = 0; i < 2000; ++i) {
    std::string text;
    for (int length = static_cast<int>(random() % 8); length > 0; --length) text += pieces[random() % pieces.size()];
    const std::string clean = clean_text(text);
    EXPECT_EQ(clean_text(clean), clean);
    EXPECT_TRUE(clean.empty() || is_one_line_of_text(first_characters(clean, 2)));
  }
}

TEST(LookOf, IsTheSameForNamesThatPassForEachOther) {
  for (const char* name : {"MOLLY", "M0lly", "Mo1Iy", "rnolly", "Ｍｏｌｌｙ", "Мoӏӏу", "Mol ly", "Mólly", "𝐌olly"}) {
    EXPECT_EQ(look_of(name), look_of("Molly")) << name;
  }
  EXPECT_NE(look_of("Polly"), look_of("Molly"));
  EXPECT_NE(look_of("李"), look_of("季"));
}

}  // namespace
}  // namespace slime::host
