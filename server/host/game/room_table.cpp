#include "server/host/game/room_table.hpp"

#include <algorithm>
#include <vector>

#include "server/content/preset.hpp"
#include "server/host/game/text.hpp"

namespace slime::host {
namespace {

int room_player_limit(const content::Preset& preset, const Settings& settings) {
  return settings.max_room_players == kAuto ? std::max(kUsualRoomPlayers, preset.contestants)
                                            : settings.max_room_players;
}

// A named room may hold more friends than a small preset seats. They take turns.
bool has_place(const RoomInfo& room, const Player& player, const Config& config) {
  if (player.spectates) return room.spectators < kMaxRoomSpectators;
  const Plan plan = plan_for(room, config);
  return room.players < (room.name.empty() ? plan.seats : room_player_limit(*plan.preset, config.settings));
}

}  // namespace

Plan plan_for(const RoomInfo& room, const Config& config) {
  const auto& preset = config.presets[room.turn % config.presets.size()];
  return {preset, std::min(preset->max_players, room_player_limit(*preset, config.settings))};
}

const RoomInfo* RoomTable::enter(const Player& player, const Config& config, std::optional<RoomId> leaving) {
  RoomInfo* room = player.room.empty() ? public_room_for(player, config, leaving) : named_room_for(player, config);
  if (room != nullptr) ++(player.spectates ? room->spectators : room->players);
  return room;
}

void RoomTable::leave(RoomId id, const Player& player) {
  RoomInfo& room = rooms_.at(id);
  --(player.spectates ? room.spectators : room.players);
  if (room.players + room.spectators == 0) rooms_.erase(id);
}

RoomInfo* RoomTable::named_room_for(const Player& player, const Config& config) {
  const std::string folded = fold_case(player.room);
  int opened_from_there = 0;
  for (auto& [id, room] : rooms_) {
    if (room.folded_name == folded) return has_place(room, player, config) ? &room : nullptr;
    if (!room.name.empty() && room.opened_from == player.peer.address) ++opened_from_there;
  }
  return player.peer.is_loopback || opened_from_there < kMaxNamedRoomsPerAddress ? open_room(player, config) : nullptr;
}

// A player takes the fullest lobby. A spectator would rather have the fullest match.
RoomInfo* RoomTable::public_room_for(const Player& player, const Config& config, std::optional<RoomId> leaving) {
  const auto appeal = [](const RoomInfo& room) { return std::pair(room.phase == RoomPhase::Playing, room.players); };
  RoomInfo* best = nullptr;
  for (auto& [id, room] : rooms_) {
    const bool is_worth_watching = player.spectates && room.phase == RoomPhase::Playing;
    if (!room.name.empty() || id == leaving || (room.phase != RoomPhase::Lobby && !is_worth_watching)) continue;
    if (has_place(room, player, config) && (best == nullptr || appeal(room) > appeal(*best))) best = &room;
  }
  return best != nullptr ? best : open_room(player, config);
}

RoomInfo* RoomTable::open_room(const Player& player, const Config& config) {
  if (std::ssize(rooms_) >= config.settings.max_rooms) return nullptr;
  const RoomInfo room{.id = RoomId{++rooms_opened_},
                      .name = player.room,
                      .folded_name = fold_case(player.room),
                      .opened_from = player.peer.address,
                      .shard = quietest_shard(),
                      .turn = player.room.empty() ? public_turn_ : 0};
  return &(rooms_[room.id] = room);
}

std::size_t RoomTable::quietest_shard() const {
  std::vector<int> people(shards_);
  for (const auto& [id, room] : rooms_) people[room.shard] += room.players + room.spectators;
  return std::ranges::min_element(people) - people.begin();
}

void RoomTable::set_phase(RoomId id, RoomPhase phase, const std::string& preset) {
  const auto found = rooms_.find(id);
  if (found == rooms_.end() || found->second.phase == phase) return;
  RoomInfo& room = found->second;
  room.phase = phase;
  room.playing = preset;
  if (phase == RoomPhase::Playing && room.name.empty()) public_turn_ = std::max(public_turn_, room.turn + 1);
  if (phase == RoomPhase::Lobby) room.turn = room.name.empty() ? public_turn_ : room.turn + 1;
}

void RoomTable::skip_presets() {
  for (auto& [id, room] : rooms_) {
    if (room.phase != RoomPhase::Lobby) continue;
    ++room.turn;
    if (room.name.empty()) public_turn_ = std::max(public_turn_, room.turn);
  }
}

}  // namespace slime::host
