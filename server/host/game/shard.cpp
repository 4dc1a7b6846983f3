#include "server/host/game/shard.hpp"

#include "server/host/game/messages.hpp"

namespace slime::host {

bool Shard::tick() {
  context_.directory.collect_mail(context_.shard, context_.mail);
  for (order::Order& order : context_.mail.orders) std::visit([this](auto& each) { obey(each); }, order);
  for (auto& [id, room] : rooms_) room.tick();
  std::erase_if(rooms_, [](const auto& entry) { return entry.second.is_empty(); });
  return !rooms_.empty() || !context_.directory.rest(context_.shard);
}

void Shard::obey(order::Join& join) {
  rooms_.try_emplace(join.room, join.room, join.room_name, context_).first->second.add(std::move(join.member));
}

void Shard::obey(order::Resume& resume) {
  Member* member = find(resume.room, resume.player);
  if (member == nullptr) return context_.directory.admit(std::move(resume.session), resume.hello);
  rooms_.at(resume.room).resume(*member, std::move(resume.session));
}

void Shard::obey(const order::Dismiss& dismiss) {
  Member* member = find(dismiss.room, dismiss.player);
  member == nullptr ? context_.directory.dismiss(dismiss.player, dismiss.refusal)
                    : Room::dismiss(*member, dismiss.refusal);
}

void Shard::obey(const order::Announce& announce) {
  const std::string frame = chat_frame(announce.text);
  for (auto& [id, room] : rooms_) room.say_to_all(frame);
}

void Shard::obey(const order::StartMatches& /*start*/) {
  for (auto& [id, room] : rooms_) room.start_now();
}

void Shard::obey(const order::EndMatches& /*end*/) {
  for (auto& [id, room] : rooms_) room.end_match_now();
}

Member* Shard::find(RoomId room, PlayerId player) {
  const auto found = rooms_.find(room);
  return found == rooms_.end() ? nullptr : found->second.find(player);
}

}  // namespace slime::host
