#include <spdlog/spdlog.h>

#include <algorithm>
#include <span>

#include "common/words.hpp"
#include "server/host/game/messages.hpp"
#include "server/host/game/room.hpp"
#include "server/host/game/text.hpp"

namespace slime::host {

void Room::add(std::unique_ptr<Member> member) {
  member->session->move_to(context_.shard);
  if (!member->is_welcomed) welcome(*member, false);
  // A player who is too late for this match watches it until there is another.
  member->part = {.wants_next_match = match_ && !member->player->spectates};
  if (!match_ && !member->player->spectates) countdown_.note_arrival(context_.settings());
  has_new_faces_ = true;
  members_.push_back(std::move(member));
}

Member* Room::find(PlayerId id) {
  const auto found = std::ranges::find(members_, id, [](const auto& member) { return member->player->id; });
  return found == members_.end() ? nullptr : found->get();
}

void Room::resume(Member& member, std::unique_ptr<Session> session) {
  if (member.is_leaving) return session->refuse({v1::Refusal::KICKED, "You were removed from the server."});
  if (member.session) member.session->refuse({v1::Refusal::REPLACED, "A newer connection has taken this seat."});
  member.session = std::move(session);
  member.session->move_to(context_.shard);
  member.dropped_ticks = 0;
  const std::optional<sim::SeatId> seat = member.part.viewer.seat();
  member.part = {.viewer = seat ? match::Viewer::seated(*seat) : match::Viewer::spectator(),
                 .wants_next_match = member.part.wants_next_match};
  if (match_) match_->stop_walking(member);
  welcome(member, true);
  spdlog::info("{} resumed from {}", in_quotes(member.player->name), member.session->peer().address);
}

void Room::dismiss(Member& member, const Refusal& refusal) {
  if (member.session) member.session->refuse(refusal);
  member.is_leaving = true;
}

void Room::welcome(Member& member, bool resumed) {
  member.is_welcomed = true;
  member.session->send_frames(welcome_frame(*member.player, context_.settings().name, resumed));
  member.session->send_frames(leaderboard_frame(*context_.archive.leaderboard()));
}

void Room::hear(Member& member, const v1::ClientMessage& message) {
  if (message.has_chat()) chat(member, message.chat().text());
  if (!match_) return;  // What was meant for a match may cross with its end.
  if (message.has_command() && !match_->submit(member, message.command())) {
    member.session->refuse({v1::Refusal::MALFORMED, "A command made no sense."});
  }
  if (message.has_follow()) member.part.viewer.follow(message.follow().body());
  if (message.has_queue_again() && !std::exchange(member.part.wants_next_match, true)) match_->give_up(member);
}

void Room::chat(Member& member, const std::string& said) {
  const auto reply = [&](const std::string& notice) { member.session->send_frames(chat_frame(notice)); };
  if (!member.chat_allowance.spend(kChatLineCost) || !chat_allowance_.spend(kChatLineCost)) {
    return reply("Chat is going too fast. That line was not sent.");
  }
  const std::string text = clean_text(said);
  if (count_characters(text) > kMaxChatCharacters) {
    return reply(fmt::format("A line has at most {} characters. That one was not sent.", kMaxChatCharacters));
  }
  if (text.empty()) return;
  spdlog::debug("{} says: {}", in_quotes(member.player->name), text);
  say_to_all(chat_frame(text, member.player->name));
}

void Room::say_to_all(const std::string& frame) {
  for (const auto& member : members_) {
    if (member->session && !member->session->is_behind()) member->session->send_frames(frame);
  }
}

// Only a slime that is still in the running is worth keeping for a player who dropped.
void Room::check_connection(Member& member) {
  member.chat_allowance.tick();
  if (member.session && member.session->is_open()) return;
  if (member.session) {
    const bool may_return = member.session->state() == Session::State::Dropped && match_ && match_->is_playing(member);
    member.session.reset();
    member.is_leaving = member.is_leaving || !may_return;
    if (member.is_leaving) return;
    match_->stop_walking(member);
    spdlog::info("{} dropped, and may resume", in_quotes(member.player->name));
  }
  if (++member.dropped_ticks > ticks_in(context_.settings().resume_seconds)) member.is_leaving = true;
}

// A public room's members move on only while the server has other rooms to offer, and not before a result is told.
void Room::remove_leavers() {
  bool may_requeue = is_public() && stage_ != Stage::Saving;
  for (std::unique_ptr<Member>& member : members_) {
    if (member->is_leaving) {
      if (match_) match_->give_up(*member);
      context_.directory.release(*member->player);
      member.reset();
    } else if (may_requeue && member->part.wants_next_match && member->session) {
      context_.directory.requeue(member);
      may_requeue = member == nullptr;
    }
  }
  if (std::erase(members_, nullptr) > 0) has_new_faces_ = true;
}

// A write pushes the match out of the processor's caches, so several frames are made before any is written. Not all
// are, since at a match's start each holds a copy of the map.
void Room::serve_all() {
  constexpr std::size_t kBatch = 50;
  for (std::size_t first = 0; first < members_.size(); first += kBatch) {
    const auto batch = std::span(members_).subspan(first, std::min(kBatch, members_.size() - first));
    for (const auto& member : batch) serve(*member);
    for (const auto& member : batch) {
      if (member->session) member->session->end_tick(context_.settings());
    }
  }
}

void Room::serve(Member& member) {
  if (!member.session || member.session->is_behind()) return;
  Member::Part& part = member.part;
  if (match_ && !part.has_seen_end) member.session->send_view(match_->broadcast(), part.viewer);
  part.has_seen_end = match_ && match_->is_over();
  if (std::exchange(part.bulletin_edition, bulletin_edition_) != bulletin_edition_ && !bulletin_.empty()) {
    member.session->send_frames(bulletin_);
  }
}

}  // namespace slime::host
