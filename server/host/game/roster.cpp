#include "server/host/game/roster.hpp"

#include "proto/link/secrets.hpp"
#include "server/host/game/text.hpp"

namespace slime::host {
namespace {

// After this many namesakes, numbers start from the player's id, so that a crowd of them is not searched through.
constexpr std::uint64_t kNamesakesCountedInTurn = 9;

}  // namespace

std::string Roster::distinct_name(const std::string& name, PlayerId id) const {
  std::string candidate = name;
  for (std::uint64_t tries = 2; by_look_.contains(look_of(candidate)); ++tries) {
    const std::uint64_t number = tries + (tries > kNamesakesCountedInTurn ? static_cast<std::uint64_t>(id) : 0);
    const std::string suffix = " " + std::to_string(number);
    candidate = clean_text(first_characters(name, kMaxNameCharacters - suffix.size()) + suffix);
  }
  return candidate;
}

void Roster::add(const Presence& presence) {
  const Player& player = *presence.player;
  players_[player.id] = presence;
  by_token_[link::sha256(player.resume_token)] = player.id;
  by_look_[look_of(player.name)] = player.id;
  ++counts_by_address_[player.peer.address];
}

void Roster::remove(PlayerId id) {
  const Player& player = *players_.at(id).player;
  by_token_.erase(link::sha256(player.resume_token));
  by_look_.erase(look_of(player.name));
  if (--counts_by_address_[player.peer.address] == 0) counts_by_address_.erase(player.peer.address);
  players_.erase(id);
}

Presence* Roster::find(PlayerId id) {
  const auto found = players_.find(id);
  return found == players_.end() ? nullptr : &found->second;
}

Presence* Roster::find_by_token(const std::string& resume_token) {
  const auto found = by_token_.find(link::sha256(resume_token));
  return found == by_token_.end() ? nullptr : find(found->second);
}

int Roster::count_from(const std::string& address) const {
  const auto found = counts_by_address_.find(address);
  return found == counts_by_address_.end() ? 0 : found->second;
}

}  // namespace slime::host
