// Who is on the server, and in which room.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <unordered_map>

#include "server/host/game/member.hpp"

namespace slime::host {

struct Presence {
  std::shared_ptr<const Player> player;
  RoomId room{};
};

class Roster {
 public:
  // The name itself if nobody's looks like it, or else with a number after it.
  std::string distinct_name(const std::string& name, PlayerId id) const;
  void add(const Presence& presence);
  void remove(PlayerId id);

  Presence* find(PlayerId id);
  Presence* find_by_token(const std::string& resume_token);
  int count_from(const std::string& address) const;
  const std::map<PlayerId, Presence>& everyone() const { return players_; }

 private:
  std::map<PlayerId, Presence> players_;
  // By a token's digest, so that the time to refuse a guess tells nothing of how near it was.
  std::unordered_map<std::string, PlayerId> by_token_;
  // Strangers choose these keys, so they are not hashed.
  std::map<std::string, PlayerId> by_look_;
  std::map<std::string, int> counts_by_address_;
};

}  // namespace slime::host
