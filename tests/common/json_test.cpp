#include "common/json.hpp"

#include <gtest/gtest.h>

namespace slime::testing {

namespace {

TEST(JsonObject, KeepsItsOrderAndLetsNoTextOut) {
  EXPECT_EQ(json_object({{"z", 3}, {"a", 0.25}, {"text", "\"\n\xff"}}),
            "{\"z\":3,\"a\":0.25,\"text\":\"\\\"\\n\uFFFD\"}");
}

TEST(JsonText, IsEmptyUnlessThePointerLeadsToText) {
  EXPECT_EQ(json_text_at(R"({"status": {"state": "Ready"}})", "/status/state"), "Ready");
  for (const char* json : {R"({"status": {"state": 1}})", R"({"status": 1})", "[]", "{", ""})
    EXPECT_EQ(json_text_at(json, "/status/state"), "");
}

}  // namespace

}  // namespace slime::testing
