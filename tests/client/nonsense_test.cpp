// Whatever a server says, the client draws it or ends the visit with a message.
#include <random>

#include "client/sdl/draw/painter.hpp"
#include "common/utf8.hpp"
#include "tests/client/rig.hpp"

namespace slime::client {
namespace {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;

std::vector<v1::ServerMessage> whole_visit() {
  return {
      server_message(R"(welcome { ticks_per_second: 20 name: "Ada" server_name: "Here" })"),
      server_message(R"(leaderboard { rows { name: "Ada" matches: 3 wins: 1 duels_won: 9 } })"),
      server_message(R"(chat { name: "Bo" text: "Hello" })"),
      server_message(R"(lobby { room: "r" preset: "royale" names: "Ada" players: 1 contestants: 9 starts_in_ms: 9 })"),
      server_message(kMatchStart),
      server_message(kKeyframe),
      server_message(R"(delta {
            bodies { id: 12 x: 12 y: 12 species: 2 health: 1 max_health: 2 mood: CHASE open_moves: 1 perch: 1 }
            piles { x: 8 y: 8 blocks: [0, 1] damage: [1, 9] }  piles { x: 7 y: 8 crate: true }
            status { alive: 8 storm { ring { x: 3 y: 3 radius: 8 } next { x: 3 y: 3 radius: 4 } stage: 1 stages: 5 closing_ends: 99 } }
            events { kind: SHOT body: 12 other: 1 x: 12 y: 12 to { x: 10 y: 10 } }
            events { kind: BLOCK_BROKE body: 1 x: 8 y: 9 amount: 1 }
            events { kind: HINT other: 1 text: "Look out" }  events { kind: HURT body: 1 cause: CREATURE }})"),
      server_message(kDuelStarts),
      server_message(R"(delta { events { kind: ROUND body: 3 other: 1 hand: ROCK other_hand: PAPER winner: 1 } })"),
      server_message(R"(delta {
            events { kind: ELIMINATED body: 1 other: 3 x: 10 y: 10 cause: DUEL amount: 9 }  gone: 1
            self { body: 1 place: 9 cause: DUEL eliminated_by: 3 beaten_by { rock: 4 paper: 1 scissors: 1 } }})"),
      server_message(R"(results { contestants: 9 placings { place: 1 body: 3 duels_won: 2 survived_ticks: 99 } })")};
}

// Gives some of the numbers and texts in a message an extreme value.
void spoil(Message& message, std::mt19937& random) {
  constexpr std::array<std::uint32_t, 8> kNumbers{0, 1, 19, 63, 9999, 0x7fffffff, 0x80000000, 0xffffffff};
  const std::array<std::string, 4> texts{"", "\xff\xfe\n\x01", std::string(5000, 'W'), "猫\u202e"};
  const auto* fields = message.GetReflection();
  for (int i = 0; i < message.GetDescriptor()->field_count(); ++i) {
    const FieldDescriptor* field = message.GetDescriptor()->field(i);
    const std::uint32_t number = kNumbers[random() % kNumbers.size()];
    if (field->cpp_type() == FieldDescriptor::CPPTYPE_MESSAGE) {
      if (!field->is_repeated() && fields->HasField(message, field))
        spoil(*fields->MutableMessage(&message, field), random);
      for (int j = 0; field->is_repeated() && j < fields->FieldSize(message, field); ++j) {
        spoil(*fields->MutableRepeatedMessage(&message, field, j), random);
      }
    } else if (!field->is_repeated() && random() % 7 == 0) {
      switch (field->cpp_type()) {
        case FieldDescriptor::CPPTYPE_UINT32: fields->SetUInt32(&message, field, number); break;
        case FieldDescriptor::CPPTYPE_INT32: fields->SetInt32(&message, field, static_cast<int>(number)); break;
        case FieldDescriptor::CPPTYPE_ENUM: fields->SetEnumValue(&message, field, static_cast<int>(number)); break;
        case FieldDescriptor::CPPTYPE_STRING: fields->SetString(&message, field, texts[random() % texts.size()]); break;
        default: break;
      }
    }
  }
}

TEST(Nonsense, ExtremeValuesAreDrawnOrRefusedWithAMessage) {
  Painter painter;
  const std::vector<v1::ServerMessage> visit = whole_visit();
  std::map<Screen, int> endings;
  for (std::size_t seed = 0; seed < 110; ++seed) {
    std::mt19937 random(seed);
    Rig rig;
    rig.app->join("example.org");
    const std::size_t spoilt = seed % visit.size();
    for (std::size_t i = 0; i < visit.size(); ++i) {
      v1::ServerMessage message = visit[i];
      if (i == spoilt) spoil(message, random);
      rig.receive(message);
      rig.tap("D");
      rig.pass(i + 2 < visit.size() ? 0.1 : 1.4);
      if (i == spoilt || (i > spoilt && random() % 4 == 0)) painter.draw(*rig.app, rig.app->page());
    }
    ++endings[rig.app->screen()];
    EXPECT_EQ(rig.app->page().message.starts_with("The server sent"), rig.failure.has_value());
  }
  EXPECT_THAT(endings, testing::ElementsAre(testing::Key(Screen::Trouble), testing::Key(Screen::Results)));
}

TEST(Nonsense, ASnapshotThatIsRefusedHalfWayIsNotDrawn) {
  for (const std::string kind : {"delta", "keyframe"}) {
    Rig rig;
    rig.enter_match();
    rig.receive("delta { gone: 3 }");
    rig.receive(kind + " { bodies { id: 3 x: 18 y: 18 } bodies { id: 4 species: 99 } }");
    EXPECT_EQ(rig.app->page().message, "The server sent an unknown species.");
    EXPECT_NO_THROW(Painter().draw(*rig.app, rig.app->page())) << kind;
  }
}

TEST(Nonsense, AKeyframeShowsItsBodiesEvenIfItSaysThatTheyAreGone) {
  Rig rig;
  rig.enter_match();
  v1::ServerMessage keyframe = server_message(kKeyframe);
  keyframe.mutable_keyframe()->add_gone(3);
  rig.receive(keyframe);
  EXPECT_EQ(rig.scene().actor(3).tile(), (Point{18, 18}));
}

TEST(Nonsense, BadTextIsMadeFitToShow) {
  EXPECT_EQ(tidy_text("a\xff\nb猫c", 5), "a\uFFFD b猫");
  Font font;
  Image image({100, 20});
  EXPECT_LE(font.draw(image, std::string(100'000, 'W'), {}, {.max_width = 50}), 50);
  EXPECT_THAT(font.lines("one two three", font.width("one two") + 1), testing::ElementsAre("one two", "three"));
}

}  // namespace
}  // namespace slime::client
