#include "server/runner/json/json.hpp"

#include <gmock/gmock.h>
#include <google/protobuf/util/json_util.h>

#include "slime/v1/bot.pb.h"
#include "slime/v1/tournament.pb.h"
#include "tests/support/messages.hpp"

namespace slime::runner {
namespace {

std::string to_json(const google::protobuf::Message& message, Blanks blanks = Blanks::Write) {
  std::string json;
  append_json(message, json, blanks);
  return json;
}

std::string complaint_about(std::string_view reply_json) {
  try {
    v1::BotReply reply;
    parse_json(reply_json, reply, UnknownKeys::Refuse);
    return "";
  } catch (const JsonError& error) {
    return error.what();
  }
}

TEST(Json, WritesEveryFieldOfAPrompt) {
  EXPECT_EQ(
      to_json(from_text<v1::BotPrompt>("end { place: 3 cause: OUT_OF_TIME }")),
      R"({"end":{"place":3,"cause":"out_of_time","duels_won":0,"eliminated_by":0,"beaten_by":null,"events":[]}})");
}

TEST(Json, SkipsBlanksButNotCoordinates) {
  EXPECT_EQ(to_json(from_text<v1::Event>("kind: MOVED body: 7 y: 2 to { x: -1 }"), Blanks::Skip),
            R"({"kind":"moved","body":7,"x":0,"y":2,"to":{"x":-1,"y":0}})");
}

TEST(Json, ProtobufsOwnParserReadsWhatIsWritten) {
  const auto prompt = from_text<v1::BotPrompt>(R"(turn {
      tick: 4000000000  me { id: 1 x: 2 throws: [ROCK, SCISSORS] in_grace: true }  wild { id: 2 mood: TOWARD }
      piles { blocks: [0, 3] }  window { left: -20 }  storm { ring { radius: 9 } }
      events { kind: HINT text: "\"a\\b\"\n\001 </script> \303\251" } })");
  google::protobuf::util::JsonParseOptions options;
  options.case_insensitive_enum_parsing = true;
  v1::BotPrompt read;
  ASSERT_TRUE(google::protobuf::util::JsonStringToMessage(to_json(prompt), &read, options).ok());
  EXPECT_EQ(read.DebugString(), prompt.DebugString());
  EXPECT_THAT(to_json(prompt), testing::Not(testing::HasSubstr("<")));
}

TEST(Json, LeavesOutWhatANewerServerAdded) {
  auto prompt = from_text<v1::BotPrompt>("end { events { kind: 99 to { y: 1 } } events { body: 2 } }");
  v1::Point& point = *prompt.mutable_end()->mutable_events(0)->mutable_to();
  v1::Point::GetReflection()->MutableUnknownFields(&point)->AddLengthDelimited(1, "news");
  EXPECT_EQ(to_json(prompt, Blanks::Skip),
            R"({"end":{"events":[{"kind":"unknown","x":0,"y":0,"to":{"x":0,"y":1}},{"body":2,"x":0,"y":0}]}})");
}

TEST(Json, ARecordReadsBackWhole) {
  const auto record = from_text<v1::MatchRecord>(R"(
      version: 1 match: 18446744073709551615 compare: true ending: DRAWN falls: [0, 1023]
      seats { name: "<b>\"\303\251" fault { kind: TIMEOUT } } seats { cause: STORM }
      wild { eliminations { duel: 9 } tables { odds: "4:1:1" } })");
  v1::MatchRecord read;
  parse_json(to_json(record), read, UnknownKeys::Refuse);
  EXPECT_EQ(read.DebugString(), record.DebugString());
}

TEST(Json, TakesRepliesAsPeopleWriteThem) {
  v1::BotReply reply;
  parse_json("\xef\xbb\xbf { \"Step\" : \"NORTH\", \"throw\": null, \"wake-within\": 3 }\r", reply,
             UnknownKeys::Refuse);
  EXPECT_EQ(reply.ShortDebugString(), "step: NORTH wake_within: 3");
}

TEST(Json, SaysWhatIsWrongWithAReply) {
  EXPECT_EQ(complaint_about(R"({"step": "up"})"), "'step' must be one of north, east, south, west");
  EXPECT_EQ(complaint_about(R"({"trow": "rock"})"), "there is no key 'trow' (the nearest is 'throw')");
  EXPECT_EQ(complaint_about(R"({"step": "east", "throw": "rock"})"), "'step' and 'throw' cannot go together");
  EXPECT_EQ(complaint_about(R"({"sleep": -1})"), "'sleep' must be a whole number from 0 to 4294967295");
  for (const std::string& junk : {std::string("hello"), std::string("[]"), std::string("{} {}"),
                                  std::string("{}\0x", 4), std::string("{\"\xff\": 1}"), std::string(1'000'000, '[')}) {
    EXPECT_EQ(complaint_about(junk), "it is not a JSON object");
  }
}

}  // namespace
}  // namespace slime::runner
