// Where rooms leave what outlasts a match. No call here waits for a disk.
#pragma once

#include <future>
#include <memory>
#include <string>
#include <vector>

namespace slime::match {
class Broadcast;
class Match;
}  // namespace slime::match
namespace slime::v1 {
class Leaderboard;
}

namespace slime::host {

struct MatchRecord {
  struct Entry {
    std::string person;  // Empty for a guest.
    std::string name;
    int place = 0;  // 0 if the match was stopped with this player still in it.
    bool won = false;
    int duels_won = 0;
    int survived_ticks = 0;
  };
  std::string preset;
  std::string room;  // Empty for a public one. Only those count for the leaderboard.
  bool finished = false;
  int contestants = 0;
  int ticks = 0;
  std::string replay;  // The name of its file, if it was recorded.
  std::vector<Entry> entries;
};

// A replay in the making. Destroying it ends the file. Until the first tick there is no file, and its name is empty.
class Recording {
 public:
  virtual ~Recording() = default;
  virtual void add_tick() = 0;
  virtual std::string file_name() const = 0;
};

class Archive {
 public:
  virtual ~Archive() = default;

  // The future says whether the record is safely stored.
  virtual std::future<bool> save(MatchRecord record) = 0;
  // From any thread. Starts before the match's first tick. The match must outlive the recording. Null if it cannot be
  // recorded.
  virtual std::unique_ptr<Recording> record(const match::Match& match, match::Broadcast& broadcast) = 0;
  virtual std::shared_ptr<const v1::Leaderboard> leaderboard() = 0;
};

}  // namespace slime::host
