// Results, the leaderboard and bans. Any thread may call, but every call can wait for the disk, and can throw.
#pragma once

#include <filesystem>
#include <mutex>
#include <span>
#include <string>
#include <vector>

#include "server/host/game/archive.hpp"
#include "server/host/store/sqlite.hpp"
#include "slime/v1/session.pb.h"

namespace slime::host {

struct Ban {
  std::string target;  // A person, or an address.
  std::string name;    // Whom it was meant for. Empty if an address was given.
  std::string since;
};

class Database {
 public:
  // Brings a file from an older release up to date, and refuses one from a newer.
  explicit Database(const std::filesystem::path& file);

  // They are on the disk when this returns.
  void add_matches(std::span<const MatchRecord> records);
  v1::Leaderboard leaderboard(int rows);
  // Everyone on the leaderboard who last played under this name.
  std::vector<std::string> persons_named(const std::string& name);

  std::vector<Ban> bans();
  void add_ban(const std::string& target, const std::string& name);
  void remove_ban(const std::string& target);

 private:
  std::mutex mutex_;
  Sqlite sqlite_;
};

}  // namespace slime::host
