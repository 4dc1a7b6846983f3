#include "server/host/game/room.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "server/content/preset.hpp"
#include "server/host/game/messages.hpp"
#include "server/host/metrics.hpp"

namespace slime::host {
namespace {

constexpr int kMaxSavingTicks = ticks_in(5);
// A crowd's arrivals are told to those already there a few at a time.
constexpr int kTicksBetweenLobbies = 5;

template <class T>
bool is_ready(const std::future<T>& future) {
  return future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

}  // namespace

Room::Room(RoomId id, std::string name, RoomContext& context) : id_(id), name_(std::move(name)), context_(context) {
  context_.directory.set_phase(id_, RoomPhase::Lobby);
}

void Room::tick() {
  chat_allowance_.tick();
  for (const auto& member : members_) {
    if (member->session) member->session->receive([&](const v1::ClientMessage& message) { hear(*member, message); });
    check_connection(*member);
  }
  const Mode mode = context_.mail.mode;
  if (mode == Mode::Stopping && stage_ == Stage::Playing) disband();
  if (mode == Mode::Stopping || (mode == Mode::Draining && stage_ == Stage::Lobby)) dismiss_all(kShuttingDown);
  remove_leavers();
  advance();
  serve_all();
}

void Room::advance() {
  ++stage_ticks_;
  switch (stage_) {
    case Stage::Lobby: tick_lobby(); break;
    case Stage::Playing: tick_match(); break;
    case Stage::Saving: tick_saving(); break;
    case Stage::Results: tick_results(); break;
  }
}

void Room::enter(Stage stage) {
  stage_ = stage;
  stage_ticks_ = -1;
  bulletin_.clear();
  ++bulletin_edition_;
  const RoomPhase phase = stage == Stage::Playing ? RoomPhase::Playing : RoomPhase::Results;
  context_.directory.set_phase(id_, match_ ? phase : RoomPhase::Lobby, match_ ? match_->preset_name() : "");
}

void Room::tick_lobby() {
  if (members_.empty()) return;
  if (!ordered_) {
    const Plan plan = context_.directory.plan(id_);
    const auto players = std::ranges::count_if(members_, [](const auto& member) { return !member->player->spectates; });
    if (!countdown_.tick(static_cast<int>(players), plan.seats)) return show_lobby(plan);
    order_match(plan);
  }
  if (is_ready(ordered_->made)) start_match();
}

void Room::show_lobby(const Plan& plan) {
  const bool is_news_due =
      stage_ticks_ % ticks_in(1) == 0 || (has_new_faces_ && stage_ticks_ % kTicksBetweenLobbies == 0);
  if (is_news_due || has_new_faces_) bulletin_ = lobby_frame(name_, plan, members_, countdown_.ticks_left());
  if (!is_news_due) return;
  ++bulletin_edition_;
  has_new_faces_ = false;
}

// A large map takes many ticks' time to make, and the thread's other rooms must not wait for it.
void Room::order_match(const Plan& plan) {
  std::vector<std::shared_ptr<const Player>> players;
  for (const auto& member : members_) {
    if (!member->player->spectates && std::ssize(players) < plan.seats) players.push_back(member->player);
  }
  Archive* recorded_in = context_.settings().record ? &context_.archive : nullptr;
  const sim::Seed seed = context_.directory.draw_seed();
  const auto make = [=] { return std::make_unique<LiveMatch>(plan.preset, seed, players, recorded_in); };
  ordered_ = std::make_shared<OrderedMatch>(OrderedMatch{plan.preset->name, std::packaged_task(make)});
  context_.directory.run_aside([wanted = std::weak_ptr(ordered_)] {
    if (const std::shared_ptr<OrderedMatch> order = wanted.lock()) order->make();
  });
}

void Room::start_match() {
  const std::shared_ptr<OrderedMatch> order = std::move(ordered_);
  try {
    match_ = order->made.get();
  } catch (const std::exception& error) {
    spdlog::error("room {} cannot start {}: {}", sim::number(id_), order->preset, error.what());
    return dismiss_all({v1::Refusal::UNKNOWN, "The server could not start the match."});
  }
  spdlog::info("room {} starts {} with {} player(s)", sim::number(id_), order->preset, match_->seats().size());
  seat_members();
  context_.metrics.count_match();
  enter(Stage::Playing);
}

// Some may have come or gone while the match was made. Whoever has no seat is first in line for the next one.
void Room::seat_members() {
  std::map<PlayerId, sim::SeatId> empty_seats = match_->seats();
  for (const auto& member : members_) {
    const auto seat = empty_seats.extract(member->player->id);
    if (seat) member->part.viewer = match::Viewer::seated(seat.mapped());
    member->part.wants_next_match = !seat && !member->player->spectates;
  }
  for (const auto& [player, seat] : empty_seats) match_->give_up(seat);
  std::ranges::stable_partition(members_, [](const auto& member) { return member->part.wants_next_match; });
}

void Room::tick_match() {
  match_->tick();
  if (match_->is_over()) {
    saved_ = match_->save(context_.archive, name_);
    enter(Stage::Saving);
  } else if (does_everyone_want_next_match()) {
    disband();
  }
}

void Room::tick_saving() {
  const bool is_answered = is_ready(saved_);
  if (!is_answered && stage_ticks_ < kMaxSavingTicks) return;
  enter(Stage::Results);
  bulletin_ = results_frame(match_->results()) + leaderboard_frame(*context_.archive.leaderboard());
  if (!is_answered || !saved_.get()) bulletin_ += chat_frame("The server could not save these results yet.");
  spdlog::info("room {} has finished {}", sim::number(id_), match_->preset_name());
}

void Room::tick_results() {
  if (stage_ticks_ >= ticks_in(context_.settings().results_seconds) || does_everyone_want_next_match()) disband();
}

void Room::end_match_now() {
  has_new_faces_ = true;  // A lobby has a new preset to show, and to play.
  ordered_.reset();
  if (stage_ == Stage::Playing) say_to_all(chat_frame("The host has ended this match."));
  if (stage_ == Stage::Playing || stage_ == Stage::Results) disband();
}

// Spectators keep a match going only if no player is waiting for the next one.
bool Room::does_everyone_want_next_match() const {
  const auto is_done = [](const auto& member) { return member->part.wants_next_match || member->player->spectates; };
  const auto is_waiting = [](const auto& member) {
    return member->part.wants_next_match && !member->player->spectates;
  };
  return members_.empty() || (std::ranges::all_of(members_, is_done) && std::ranges::any_of(members_, is_waiting));
}

// Leaves the match, over or not. A public room's members join other lobbies, so that small groups merge.
void Room::disband() {
  if (stage_ == Stage::Playing) match_->save(context_.archive, name_);
  match_.reset();
  for (const auto& member : members_) {
    member->part = {.wants_next_match = true};
    member->is_leaving = member->is_leaving || !member->session;
  }
  remove_leavers();
  countdown_ = {};
  for (const auto& member : members_) {
    member->part = {};
    if (!member->player->spectates) countdown_.note_arrival(context_.settings());
  }
  has_new_faces_ = true;
  enter(Stage::Lobby);
}

void Room::dismiss_all(const Refusal& refusal) {
  for (const auto& member : members_) dismiss(*member, refusal);
}

}  // namespace slime::host
