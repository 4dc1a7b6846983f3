// A match that people play: the match itself, what its viewers are sent, its replay and its record.
#pragma once

#include <future>
#include <map>
#include <memory>
#include <vector>

#include "server/host/game/archive.hpp"
#include "server/host/game/member.hpp"
#include "server/match/broadcast.hpp"
#include "server/match/match.hpp"

namespace slime::host {

class LiveMatch {
 public:
  // The players take the seats in order. With no archive, it is not recorded.
  LiveMatch(std::shared_ptr<const content::Preset> preset, sim::Seed seed,
            std::vector<std::shared_ptr<const Player>> players, Archive* recorded_in);

  std::map<PlayerId, sim::SeatId> seats() const;
  void tick();
  bool is_over() const { return match_.is_over(); }
  match::Broadcast& broadcast() { return broadcast_; }
  const std::string& preset_name() const;

  // Whether the member's slime is still in the running.
  bool is_playing(const Member& member) const;
  // False if the command is malformed. One from a member who is not playing is ignored.
  bool submit(const Member& member, const v1::Command& command);
  void stop_walking(const Member& member);
  void give_up(const Member& member);
  void give_up(sim::SeatId seat);

  // Ends the replay and stores the result as it stands, over or not.
  std::future<bool> save(Archive& archive, const std::string& room);
  v1::Results results() const;

 private:
  std::vector<std::shared_ptr<const Player>> players_;
  match::Match match_;
  match::Broadcast broadcast_{match_};
  std::unique_ptr<Recording> recording_;
};

}  // namespace slime::host
