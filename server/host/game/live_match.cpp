#include "server/host/game/live_match.hpp"

#include "server/content/preset.hpp"
#include "server/match/announcements.hpp"

namespace slime::host {
namespace {

std::vector<match::Seat> seats_of(const std::vector<std::shared_ptr<const Player>>& players) {
  std::vector<match::Seat> seats;
  seats.reserve(players.size());
  for (const auto& player : players) seats.push_back({.name = player->name});
  return seats;
}

}  // namespace

LiveMatch::LiveMatch(std::shared_ptr<const content::Preset> preset, sim::Seed seed,
                     std::vector<std::shared_ptr<const Player>> players, Archive* recorded_in)
    : players_(std::move(players)),
      match_({std::move(preset), seed, seats_of(players_)}),
      recording_(recorded_in != nullptr ? recorded_in->record(match_, broadcast_) : nullptr) {}

std::map<PlayerId, sim::SeatId> LiveMatch::seats() const {
  std::map<PlayerId, sim::SeatId> seats;
  for (std::uint32_t seat = 0; seat < players_.size(); ++seat) seats[players_[seat]->id] = sim::SeatId{seat};
  return seats;
}

const std::string& LiveMatch::preset_name() const { return match_.setup().preset->name; }

void LiveMatch::tick() {
  match_.tick();
  if (recording_) recording_->add_tick();
}

bool LiveMatch::is_playing(const Member& member) const {
  const std::optional<sim::SeatId> seat = member.part.viewer.seat();
  return seat && !match_.is_over() && match_.is_playing(*seat);
}

bool LiveMatch::submit(const Member& member, const v1::Command& command) {
  const bool is_known = command.action_case() != v1::Command::ACTION_NOT_SET;
  return !is_known || !is_playing(member) || match_.submit(*member.part.viewer.seat(), command);
}

void LiveMatch::stop_walking(const Member& member) {
  v1::Command command;
  command.set_walk(v1::NO_DIRECTION);
  submit(member, command);
}

void LiveMatch::give_up(const Member& member) {
  if (is_playing(member)) give_up(*member.part.viewer.seat());
}

void LiveMatch::give_up(sim::SeatId seat) {
  v1::Command command;
  command.set_leave(true);
  match_.submit(seat, command);
}

std::future<bool> LiveMatch::save(Archive& archive, const std::string& room) {
  const sim::Outcome outcome = match_.outcome();
  MatchRecord record{.preset = preset_name(),
                     .room = room,
                     .finished = is_over(),
                     .contestants = static_cast<int>(outcome.finishers.size()),
                     .ticks = match_.now(),
                     .replay = recording_ ? recording_->file_name() : ""};
  recording_.reset();
  for (const sim::Finisher& finisher : outcome.finishers) {
    if (!finisher.seat) continue;
    const Player& player = *players_[sim::number(*finisher.seat)];
    record.entries.push_back({.person = player.person,
                              .name = player.name,
                              .place = finisher.place,
                              .won = is_over() && outcome.ending == sim::Ending::Won && finisher.place == 1,
                              .duels_won = finisher.duels_won,
                              .survived_ticks = finisher.survived_ticks});
  }
  return archive.save(std::move(record));
}

v1::Results LiveMatch::results() const {
  v1::Results results;
  match::fill_results(match_, results);
  return results;
}

}  // namespace slime::host
