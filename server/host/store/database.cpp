#include "server/host/store/database.hpp"

#include <fmt/format.h>

#include <array>

#include "server/host/game/text.hpp"

namespace slime::host {
namespace {

// PRAGMA user_version counts how many of these a file has had. Add to the list; never change what is in it.
constexpr std::array kMigrations{R"(
  CREATE TABLE matches (
    id INTEGER PRIMARY KEY,
    saved_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
    preset TEXT NOT NULL,
    room TEXT NOT NULL,         -- Empty for a public one.
    finished INTEGER NOT NULL,  -- 0 if everyone left, or the host ended it.
    contestants INTEGER NOT NULL,
    ticks INTEGER NOT NULL,
    replay TEXT NOT NULL
  );
  CREATE TABLE results (
    match_id INTEGER NOT NULL REFERENCES matches,
    name TEXT NOT NULL,
    person TEXT NOT NULL,    -- Empty for a guest.
    place INTEGER NOT NULL,  -- 0 if the player was still in an unfinished match.
    won INTEGER NOT NULL,
    duels_won INTEGER NOT NULL,
    survived_ticks INTEGER NOT NULL
  );
  CREATE INDEX results_by_match ON results (match_id);
  CREATE TABLE standings (  -- The sums of each person's results in public rooms.
    person TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    matches INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    duels_won INTEGER NOT NULL
  ) WITHOUT ROWID;
  CREATE INDEX standings_by_rank ON standings (wins DESC, duels_won DESC, matches);
  CREATE TABLE bans (
    target TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    since TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
  );
)"};

std::int64_t schema_version(const Sqlite& sqlite) {
  Sqlite::Statement query = sqlite.prepare("PRAGMA user_version");
  query.run();
  return query.integer(0);
}

}  // namespace

Database::Database(const std::filesystem::path& file) : sqlite_(file) {
  const std::int64_t found = schema_version(sqlite_);
  if (found < 0 || found > std::ssize(kMigrations)) {
    throw std::runtime_error(
        fmt::format("{} is from a newer release: it has schema version {}, and this server knows {}.", file.string(),
                    found, kMigrations.size()));
  }
  sqlite_.execute("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
  for (std::size_t done = found; done < kMigrations.size(); ++done) {
    sqlite_.transact([&] { sqlite_.execute(fmt::format("{} PRAGMA user_version = {}", kMigrations[done], done + 1)); });
  }
}

void Database::add_matches(std::span<const MatchRecord> records) {
  const std::scoped_lock lock(mutex_);
  auto add_match = sqlite_.prepare(
      "INSERT INTO matches (preset, room, finished, contestants, ticks, replay) VALUES (?, ?, ?, ?, ?, ?)");
  auto add_result = sqlite_.prepare(
      "INSERT INTO results (match_id, name, person, place, won, duels_won, survived_ticks) VALUES (?, ?, ?, ?, ?, ?, "
      "?)");
  auto add_to_standing = sqlite_.prepare(
      "INSERT INTO standings (person, name, matches, wins, duels_won) VALUES (?1, ?2, 1, ?3, ?4) ON CONFLICT DO UPDATE "
      "SET name = ?2, matches = matches + 1, wins = wins + ?3, duels_won = duels_won + ?4");
  sqlite_.transact([&] {
    for (const MatchRecord& record : records) {
      add_match.run(record.preset, record.room, record.finished, record.contestants, record.ticks, record.replay);
      const std::int64_t id = sqlite_.last_row_id();
      for (const MatchRecord::Entry& entry : record.entries) {
        add_result.run(id, entry.name, entry.person, entry.place, entry.won, entry.duels_won, entry.survived_ticks);
        const bool counts = record.room.empty() && !entry.person.empty() && entry.place > 0;
        if (counts) add_to_standing.run(entry.person, entry.name, entry.won, entry.duels_won);
      }
    }
  });
}

v1::Leaderboard Database::leaderboard(int rows) {
  const std::scoped_lock lock(mutex_);
  auto query = sqlite_.prepare(
      "SELECT name, matches, wins, duels_won FROM standings ORDER BY wins DESC, duels_won DESC, matches LIMIT ?");
  v1::Leaderboard leaderboard;
  for (bool has_row = query.run(rows); has_row; has_row = query.next()) {
    v1::Leaderboard::Row& row = *leaderboard.add_rows();
    row.set_name(clean_text(query.text(0)));  // A host may have edited it.
    row.set_matches(query.integer(1));
    row.set_wins(query.integer(2));
    row.set_duels_won(query.integer(3));
  }
  return leaderboard;
}

std::vector<std::string> Database::persons_named(const std::string& name) {
  const std::scoped_lock lock(mutex_);
  auto query = sqlite_.prepare("SELECT person FROM standings WHERE name = ? COLLATE NOCASE");
  std::vector<std::string> persons;
  for (bool has_row = query.run(name); has_row; has_row = query.next()) persons.push_back(query.text(0));
  return persons;
}

std::vector<Ban> Database::bans() {
  const std::scoped_lock lock(mutex_);
  auto query = sqlite_.prepare("SELECT target, name, since FROM bans WHERE target != '' ORDER BY rowid");
  std::vector<Ban> bans;
  for (bool has_row = query.run(); has_row; has_row = query.next()) {
    bans.push_back({query.text(0), query.text(1), query.text(2)});
  }
  return bans;
}

void Database::add_ban(const std::string& target, const std::string& name) {
  const std::scoped_lock lock(mutex_);
  sqlite_.prepare("INSERT OR REPLACE INTO bans (target, name) VALUES (?, ?)").run(target, name);
}

void Database::remove_ban(const std::string& target) {
  const std::scoped_lock lock(mutex_);
  sqlite_.prepare("DELETE FROM bans WHERE target = ?").run(target);
}

}  // namespace slime::host
