// People who play together: lobby, match and results, in a loop. Its only clock is tick().
// room.cpp moves the room through those stages, and room_members.cpp looks after each member.
#pragma once

#include <future>
#include <memory>
#include <string>
#include <vector>

#include "server/host/game/countdown.hpp"
#include "server/host/game/directory.hpp"
#include "server/host/game/live_match.hpp"

namespace slime::host {

// What the rooms of one shard share.
struct RoomContext {
  std::size_t shard;
  Directory& directory;
  Archive& archive;
  Metrics& metrics;
  Directory::Mail mail;

  const Settings& settings() const { return mail.config->settings; }
};

class Room {
 public:
  Room(RoomId id, std::string name, RoomContext& context);

  void tick();
  // After a tick, an empty room has nothing left to do.
  bool is_empty() const { return members_.empty(); }

  void add(std::unique_ptr<Member> member);
  Member* find(PlayerId id);
  // Gives the member a new connection, in place of the old one if that still looks open.
  void resume(Member& member, std::unique_ptr<Session> session);
  static void dismiss(Member& member, const Refusal& refusal);

  void say_to_all(const std::string& frame);
  void start_now() { countdown_.start_now(); }
  void end_match_now();

 private:
  // Results are told only once they are stored, so that none which a player has seen can be lost.
  enum class Stage { Lobby, Playing, Saving, Results };

  struct OrderedMatch {
    std::string preset;
    std::packaged_task<std::unique_ptr<LiveMatch>()> make;
    std::future<std::unique_ptr<LiveMatch>> made = make.get_future();
  };

  void advance();
  void tick_lobby();
  void show_lobby(const Plan& plan);
  void order_match(const Plan& plan);
  void start_match();
  void seat_members();
  void tick_match();
  void tick_saving();
  void tick_results();
  void enter(Stage stage);
  void disband();
  void dismiss_all(const Refusal& refusal);
  bool does_everyone_want_next_match() const;
  bool is_public() const { return name_.empty(); }

  void welcome(Member& member, bool resumed);
  void hear(Member& member, const v1::ClientMessage& message);
  void chat(Member& member, const std::string& said);
  void check_connection(Member& member);
  void remove_leavers();
  void serve_all();
  void serve(Member& member);

  const RoomId id_;
  const std::string name_;
  RoomContext& context_;
  std::vector<std::unique_ptr<Member>> members_;
  Allowance chat_allowance_ = kRoomChatAllowance;

  Stage stage_ = Stage::Lobby;
  int stage_ticks_ = -1;  // 0 in a stage's first tick.
  Countdown countdown_;
  std::shared_ptr<OrderedMatch> ordered_;  // The lobby lasts until it is made. Letting go of it cancels it.
  std::unique_ptr<LiveMatch> match_;       // Null in the lobby.
  std::future<bool> saved_;

  // The lobby or the results. Each member is sent each edition once, or skips it if it is behind.
  std::string bulletin_;
  int bulletin_edition_ = 1;
  bool has_new_faces_ = false;
};

}  // namespace slime::host
