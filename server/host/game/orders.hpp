// What the directory tells a shard to do. A shard takes its orders, in turn, at the start of each tick.
#pragma once

#include <memory>
#include <string>
#include <variant>

#include "server/host/game/member.hpp"

namespace slime::host::order {

struct Join {
  RoomId room;
  std::string room_name;
  std::unique_ptr<Member> member;
};

// This and Dismiss go back to the directory if the player has moved on by the time that they are read.
struct Resume {
  RoomId room;
  PlayerId player;
  std::unique_ptr<Session> session;
  v1::Hello hello;
};

struct Dismiss {
  RoomId room;
  PlayerId player;
  Refusal refusal;
};

struct Announce {
  std::string text;
};
struct StartMatches {};
struct EndMatches {};

using Order = std::variant<Join, Resume, Dismiss, Announce, StartMatches, EndMatches>;

}  // namespace slime::host::order
