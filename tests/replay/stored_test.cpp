// version-1.slime stands for the replays that users keep. It must play, to these values, in every later release. It
// was made by: slime-match --preset classic --set contestants=6 --bot reader --bot hunter --seed 1 --replays DIR
#include <gmock/gmock.h>

#include "proto/codec/replay_player.hpp"
#include "server/match/match.hpp"
#include "server/match/verify.hpp"

namespace slime::match {
namespace {

codec::ReplayFile stored_replay() { return codec::ReplayFile(SLIME_SOURCE_DIR "/tests/replay/version-1.slime"); }

TEST(StoredReplay, PlaysToKnownValues) {
  codec::ReplayPlayer player(stored_replay());
  codec::Mirror mirror;
  while (const v1::ServerMessage* message = player.next(450)) mirror.apply(*message);
  EXPECT_EQ(mirror.match().players(1).name(), "hunter");
  EXPECT_EQ(mirror.tiles().width(), 14);
  const v1::Body& first = mirror.bodies().at(1);
  EXPECT_THAT((std::array{first.x(), first.y(), first.health(), first.foe()}), testing::ElementsAre(3, 3, 4, 2));

  v1::Results results;
  while (const v1::ServerMessage* message = player.next(UINT32_MAX)) {
    mirror.apply(*message);
    results = message->results();
  }
  EXPECT_TRUE(player.file().is_complete());
  EXPECT_EQ(mirror.status().alive(), 1);
  EXPECT_EQ(results.placings(0).name(), "reader");
  EXPECT_EQ(results.ticks(), 873);
}

TEST(StoredReplay, VerifiesUnderItsOwnRulesAndIsRefusedUnderOthers) {
  if (stored_replay().header().rules_version() == kRulesVersion) {
    EXPECT_NO_THROW(verify_replay(stored_replay())) << "The rules have changed, so kRulesVersion must rise.";
  } else {
    EXPECT_THAT([] { verify_replay(stored_replay()); },
                testing::ThrowsMessage<codec::BadReplay>(testing::HasSubstr("rules version")));
  }
}

}  // namespace
}  // namespace slime::match
