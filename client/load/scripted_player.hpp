// One connection that plays as a restless person might: it decodes every snapshot, walks about, throws in each round of
// a duel, and queues again when it is out.
#pragma once

#include <optional>
#include <random>

#include "client/load/tally.hpp"
#include "proto/codec/mirror.hpp"
#include "proto/link/connection.hpp"

namespace slime::load {

class ScriptedPlayer {
 public:
  ScriptedPlayer(link::Network& network, link::ConnectionOptions options, std::uint32_t seed, Tally& tally);

  // Picks a new direction, if its slime is free to walk. A slime keeps the rhythm of its first step, so a player that
  // is
  // late puts that step off, a few times at most. If all the late ones started together, they would step on one tick in
  // four, which is far easier on a server than real players are.
  void steer(bool is_late);

 private:
  struct Awaited {
    std::uint32_t sequence;
    Clock::time_point sent_at;
  };

  void on_state();
  void on_message(const v1::ServerMessage& message);
  void time_snapshot(bool is_new_read);
  void act();
  const v1::Body* own_body() const;
  void send(const v1::Command& command);

  Tally& tally_;
  std::minstd_rand random_;
  codec::Mirror mirror_;
  bool has_joined_ = false;
  bool is_in_match_ = false;
  std::uint32_t answered_round_ = 0;
  int late_starts_left_ = 0;
  std::uint64_t bytes_counted_ = 0;
  std::optional<Clock::time_point> last_snapshot_at_;
  std::vector<Awaited> awaited_;
  link::Connection connection_;
};

}  // namespace slime::load
