// Matchmaking: which rooms there are, what each plays next, and where a player goes.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "server/host/config.hpp"
#include "server/host/game/member.hpp"

namespace slime::host {

enum class RoomPhase { Lobby, Playing, Results };

struct RoomInfo {
  RoomId id{};
  std::string name;  // Empty for a public room.
  std::string folded_name;
  std::string opened_from;  // The address of its first player.
  std::size_t shard = 0;
  RoomPhase phase = RoomPhase::Lobby;
  std::size_t turn = 0;  // Its place in the rotation of presets.
  std::string playing;   // The preset of its match, outside the lobby.
  int players = 0;       // With those on their way to it.
  int spectators = 0;
};

// A room's next match.
struct Plan {
  std::shared_ptr<const content::Preset> preset;
  int seats = 0;
};

Plan plan_for(const RoomInfo& room, const Config& config);

// A room is listed for as long as anyone is counted in it.
class RoomTable {
 public:
  explicit RoomTable(std::size_t shards) : shards_(shards) {}

  // Counts the player into the room that it named, or else into a public one other than `leaving`, and opens that room
  // if need be. Null if the room is full or no more may open.
  const RoomInfo* enter(const Player& player, const Config& config, std::optional<RoomId> leaving = std::nullopt);
  void leave(RoomId id, const Player& player);

  void set_phase(RoomId id, RoomPhase phase, const std::string& preset);
  // Every lobby moves on to the next preset.
  void skip_presets();

  const std::map<RoomId, RoomInfo>& rooms() const { return rooms_; }

 private:
  RoomInfo* named_room_for(const Player& player, const Config& config);
  RoomInfo* public_room_for(const Player& player, const Config& config, std::optional<RoomId> leaving);
  RoomInfo* open_room(const Player& player, const Config& config);
  std::size_t quietest_shard() const;

  std::size_t shards_;
  std::map<RoomId, RoomInfo> rooms_;
  std::uint64_t rooms_opened_ = 0;
  std::size_t public_turn_ = 0;
};

}  // namespace slime::host
