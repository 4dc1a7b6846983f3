// Someone whom the server has admitted.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "server/host/game/session.hpp"
#include "server/match/viewer.hpp"

namespace slime::host {

// Neither is ever used twice in one run of the server.
enum class PlayerId : std::uint64_t {};
enum class RoomId : std::uint64_t {};

// What never changes while a player or spectator is on the server, and so may be read from any thread.
struct Player {
  PlayerId id{};
  std::string name;
  std::string person;  // A digest of the secret identity, which scores and bans follow. Empty for a guest.
  Peer peer;
  std::string room;  // The name that was asked for. Empty for public rooms.
  bool spectates = false;
  std::string resume_token;
};

// A player as its room holds it.
struct Member {
  // Its part in the room's current lobby or match.
  struct Part {
    match::Viewer viewer = match::Viewer::spectator();
    bool has_seen_end = false;
    int bulletin_edition = 0;  // The last that it was sent.
    bool wants_next_match = false;
  };

  std::shared_ptr<const Player> player;
  std::unique_ptr<Session> session;  // Null while its seat is kept after a drop.
  Part part;
  int dropped_ticks = 0;
  Allowance chat_allowance = kPlayerChatAllowance;
  bool is_welcomed = false;
  bool is_leaving = false;
};

}  // namespace slime::host
