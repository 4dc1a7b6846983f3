// The rooms of one thread.
#pragma once

#include <map>

#include "server/host/game/room.hpp"

namespace slime::host {

class Shard {
 public:
  Shard(std::size_t index, Directory& directory, Archive& archive, Metrics& metrics)
      : context_{index, directory, archive, metrics} {}
  Shard(const Shard&) = delete;
  Shard& operator=(const Shard&) = delete;

  // Takes its orders, and ticks each room. False if it then has nothing to do until the directory wakes it.
  bool tick();

 private:
  void obey(order::Join& join);
  void obey(order::Resume& resume);
  void obey(const order::Dismiss& dismiss);
  void obey(const order::Announce& announce);
  void obey(const order::StartMatches& start);
  void obey(const order::EndMatches& end);
  Member* find(RoomId room, PlayerId player);

  RoomContext context_;
  std::map<RoomId, Room> rooms_;
};

}  // namespace slime::host
