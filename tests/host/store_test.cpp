#include <fmt/format.h>
#include <gmock/gmock.h>

#include "server/host/game/live_match.hpp"
#include "server/host/store/disk_archive.hpp"
#include "tests/host/harness.hpp"
#include "tests/support/scratch_folder.hpp"

namespace slime::host {
namespace {

using ::testing::ElementsAre;

std::vector<std::string> describe_rows(const v1::Leaderboard& leaderboard) {
  std::vector<std::string> rows;
  for (const v1::Leaderboard::Row& row : leaderboard.rows()) {
    rows.push_back(fmt::format("{}: {} of {}, {} duels", row.name(), row.wins(), row.matches(), row.duels_won()));
  }
  return rows;
}

MatchRecord match_in(const std::string& room, std::vector<MatchRecord::Entry> entries) {
  return {.preset = "royale", .room = room, .finished = true, .entries = std::move(entries)};
}

TEST(Database, ScoresFollowThePersonAndCountOnlyPlacesInPublicRooms) {
  const ScratchFolder folder;
  Database database(folder / "slime.db");
  database.add_matches(std::vector{
      match_in("", {{"ada", "Ada", 1, true, 2}, {"bob", "Bob", 2, false, 5}, {"", "Guest", 3, false, 9}}),
      match_in("", {{"ada", "Countess", 4, false, 1}, {"eve", "Ada", 2, false, 6}, {"bob", "Bob", 0, false, 1}}),
      match_in("den", {{"bob", "Bob", 1, true, 7}})});
  EXPECT_THAT(describe_rows(database.leaderboard(10)),
              ElementsAre("Countess: 1 of 2, 3 duels", "Ada: 0 of 1, 6 duels", "Bob: 0 of 1, 5 duels"));
  EXPECT_THAT(database.persons_named("ADA"), ElementsAre("eve"));
}

// The first release's server wrote this file. Every later one must open it, so it is never made again.
TEST(Database, OpensAFileOfSchemaVersion1) {
  const ScratchFolder folder;
  copy_file(std::filesystem::path(SLIME_SOURCE_DIR) / "tests/host/schema-1.db", folder / "slime.db");
  Database database(folder / "slime.db");
  EXPECT_THAT(describe_rows(database.leaderboard(10)), ElementsAre("Zoë: 2 of 2, 2 duels", "Ada: 0 of 2, 0 duels"));
  const std::vector<Ban> bans = database.bans();
  ASSERT_EQ(bans.size(), 2);
  EXPECT_EQ(bans[0].name, "Pest");
  EXPECT_EQ(bans[1].target, "192.0.2.7");
  database.add_matches(std::vector{match_in("", {{"new", "New", 1, true, 99}})});
  const Sqlite file(folder / "slime.db");
  Sqlite::Statement count = file.prepare("SELECT count(*) FROM results JOIN matches ON id = match_id");
  count.run();
  EXPECT_EQ(count.integer(0), 6 + 1);
}

TEST(Database, AFileFromANewerReleaseOrADamagedOneIsRefusedAndLeftAlone) {
  const ScratchFolder folder;
  Sqlite(folder / "newer.db").execute("PRAGMA user_version = 999");
  EXPECT_THAT([&] { const Database opened(folder / "newer.db"); },
              ::testing::ThrowsMessage<std::runtime_error>(::testing::HasSubstr("newer release")));
  const std::filesystem::path damaged = folder.write("damaged.db", std::string(5000, 'x'));
  EXPECT_THAT([&] { const Database opened(damaged); },
              ::testing::ThrowsMessage<std::runtime_error>(::testing::HasSubstr("damaged.db: file is not a database")));
  EXPECT_EQ(file_size(damaged), 5000);
}

TEST(ResultStore, AFailedBatchLeavesNoPartBehindAndIsStoredLaterExactlyOnce) {
  const ScratchFolder folder;
  Database database(folder / "slime.db");
  Sqlite saboteur(folder / "slime.db");
  Metrics metrics;
  ResultStore store(database, metrics);
  saboteur.execute(
      "CREATE TRIGGER fault BEFORE INSERT ON results WHEN new.name = 'Bob' BEGIN SELECT raise(ABORT, 'no'); END");
  EXPECT_FALSE(store.save(match_in("", {{"ada", "Ada", 1, true}, {"bob", "Bob", 2}})).get());
  EXPECT_THAT(describe_rows(database.leaderboard(10)), ElementsAre());
  saboteur.execute("DROP TRIGGER fault");
  EXPECT_TRUE(store.save(match_in("", {{"ada", "Ada", 2}})).get());
  EXPECT_THAT(describe_rows(*store.leaderboard()), ElementsAre("Ada: 1 of 2, 0 duels", "Bob: 0 of 1, 0 duels"));
}

TEST(ReplayStore, ARunningReplayStopsAtTheQuotaAndLaterOnesTakeItsPlace) {
  const ScratchFolder folder;
  const auto noise = [] { return std::vector<codec::ReplayFrame>{{v1::ReplayLabel::TICKS, link::random_bytes(400)}}; };
  Metrics metrics;
  std::shared_ptr<ReplayStore::File> first;
  std::shared_ptr<ReplayStore::File> second;
  {
    ReplayStore store(folder / "replays", 2, metrics);
    store.set_quota(1000);
    first = store.open("../royale");
    second = store.open("royale");
    EXPECT_EQ(store.open("one too many"), nullptr);
    for (int i = 0; i < 3; ++i) store.append(first, noise());
    store.close(first);
    store.append(second, noise());
    store.close(second);
  }
  EXPECT_TRUE(first->has_failed);
  EXPECT_FALSE(second->has_failed);
  const std::vector<std::filesystem::path> left(std::filesystem::directory_iterator(folder / "replays"), {});
  EXPECT_THAT(left, ElementsAre(folder / "replays" / (second->stem + ".slime")));
  EXPECT_THAT(first->stem, ::testing::HasSubstr("Z-royale-"));
}

TEST(DiskArchive, AMatchThatNeverBeganLeavesNoReplay) {
  const ScratchFolder scratch;
  const DataFolder folder(scratch / "data");
  Database database(folder.database_file());
  Metrics metrics;
  for (const int ticks : {0, 1}) {
    {
      DiskArchive archive(folder, database, 2, metrics);
      archive.set_replay_quota(1 << 20);
      const LiveMatch dropped(testing::calm_preset(), {}, {}, &archive);
      LiveMatch ended(testing::calm_preset(), {}, {}, &archive);
      if (ticks == 1) ended.tick();
      EXPECT_TRUE(ended.save(archive, "").get());
    }
    std::error_code none_yet;
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.replay_folder(), none_yet), {}), ticks);
    const Sqlite file(folder.database_file());
    Sqlite::Statement named = file.prepare("SELECT count(*) FROM matches WHERE replay != ''");
    named.run();
    EXPECT_EQ(named.integer(0), ticks);
  }
}

}  // namespace
}  // namespace slime::host
