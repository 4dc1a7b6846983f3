#include "server/runner/play/external_seat.hpp"

#include "server/sim/random.hpp"

namespace slime::runner {

ExternalSeat::ExternalSeat(match::Match& match, match::Broadcast& broadcast, sim::SeatId seat, const Entrant& entrant,
                           const BotLimits& limits, std::unique_ptr<BotProcess>& process)
    : match_(match),
      broadcast_(broadcast),
      seat_(seat),
      entrant_(entrant),
      limits_(limits),
      process_(process),
      viewer_(match::Viewer::seated(seat)) {}

void ExternalSeat::retire() { fail({v1::BotFault::RETIRED, "was retired"}); }

void ExternalSeat::prompt() {
  if (is_done_) return;
  try {
    if (!process_) process_ = std::make_unique<BotProcess>(entrant_.name, entrant_.command, limits_);
    start_level_if_new();
    news_.clear_events();
    broadcast_.events(viewer_, news_);
    briefing_.hear(news_);
    match_.is_over() || !match_.is_playing(seat_) ? finish() : offer_turn();
  } catch (const BotFailure& failure) {
    fail(failure);
  }
}

void ExternalSeat::start_level_if_new() {
  const std::pair level(match_.story().level, match_.story().attempt);
  if (std::exchange(level_, level) == level) return;
  const v1::MatchStart& start = broadcast_.match_start();
  const std::uint32_t seat = sim::number(seat_);
  const auto luck = static_cast<std::uint32_t>(sim::derive(match_.setup().seed, sim::Stream::Bots, seat).low);
  const std::uint32_t me = start.players(static_cast<int>(seat)).body();
  process_->ask(briefing_.start(start, *codec::TileMap::unpack(start.map()), me, luck));
}

void ExternalSeat::offer_turn() {
  if (!briefing_.is_due(match_.now()) || !match_.can_act(seat_)) return;
  broadcast_.view(viewer_, view_);
  const v1::BotPrompt* turn = briefing_.turn(view_);
  if (turn == nullptr) return;
  process_->post(*turn);
  is_thinking_ = true;
  ++turns_;
}

void ExternalSeat::collect() {
  if (!std::exchange(is_thinking_, false)) return;
  try {
    if (const std::optional<v1::Command> command = briefing_.follow(process_->reply())) match_.submit(seat_, *command);
  } catch (const BotFailure& failure) {
    fail(failure);
  }
}

void ExternalSeat::finish() {
  broadcast_.view(viewer_, view_);
  is_done_ = true;
  process_->ask(briefing_.end(view_.self()));
}

void ExternalSeat::fail(const BotFailure& failure) {
  process_.reset();
  fault_.emplace();
  fault_->set_kind(failure.kind);
  fault_->set_tick(match_.now());
  fault_->set_text(failure.what());
  if (std::exchange(is_done_, true)) return;
  v1::Command leave;
  leave.set_leave(true);
  match_.submit(seat_, leave);
}

void ExternalSeat::describe(v1::MatchRecord& record) const {
  v1::SeatRecord& seat = *record.mutable_seats(static_cast<int>(sim::number(seat_)));
  seat.set_turns(turns_);
  if (fault_) *seat.mutable_fault() = *fault_;
}

}  // namespace slime::runner
