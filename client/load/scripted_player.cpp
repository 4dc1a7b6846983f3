#include "client/load/scripted_player.hpp"

namespace slime::load {

ScriptedPlayer::ScriptedPlayer(link::Network& network, link::ConnectionOptions options, std::uint32_t seed,
                               Tally& tally)
    : tally_(tally),
      random_(seed),
      connection_(
          network, std::move(options), [this](const v1::ServerMessage& message) { on_message(message); },
          [this] { on_state(); }) {}

// A drop is an error even if the seat is resumed.
void ScriptedPlayer::on_state() {
  const link::Connection::State state = connection_.state();
  is_in_match_ = false;
  if (state == link::Connection::State::Online) {
    if (!std::exchange(has_joined_, true)) ++tally_.joined;
    return;
  }
  ++tally_.errors[connection_.failure().text];
  if (state == link::Connection::State::Failed) ++tally_.failed;
  if (!has_joined_) ++tally_.never_joined;
}

void ScriptedPlayer::on_message(const v1::ServerMessage& message) {
  const std::uint64_t new_bytes = connection_.bytes_received() - bytes_counted_;
  bytes_counted_ += new_bytes;
  tally_.readings.bytes += new_bytes;
  mirror_.apply(message);
  if (message.has_match_start()) {
    ++tally_.readings.matches_started;
    is_in_match_ = true;
    answered_round_ = 0;
    late_starts_left_ = 4;
    last_snapshot_at_.reset();
    awaited_.clear();
  }
  if (message.has_results()) ++tally_.readings.results_seen;
  if (message.has_results() || message.has_lobby()) is_in_match_ = false;
  if (!message.has_delta() && !message.has_keyframe()) return;
  time_snapshot(new_bytes > 0);
  if (is_in_match_) act();
}

// Snapshots that shared a write are one arrival, and leave no gap of zero between them.
void ScriptedPlayer::time_snapshot(bool is_new_read) {
  const Clock::time_point now = Clock::now();
  ++tally_.readings.snapshots;
  if (is_new_read && last_snapshot_at_) tally_.readings.snapshot_gaps.add(now - *last_snapshot_at_);
  last_snapshot_at_ = now;
  while (!awaited_.empty() && awaited_.front().sequence <= mirror_.ack()) {
    tally_.readings.input_delays.add(now - awaited_.front().sent_at);
    awaited_.erase(awaited_.begin());
  }
}

void ScriptedPlayer::act() {
  if (mirror_.self().place() != 0 && mirror_.status().phase() != v1::Status::OVER) {
    v1::ClientMessage message;
    message.mutable_queue_again();
    connection_.send(message);
    is_in_match_ = false;
  }
  const v1::Body* body = own_body();
  if (body == nullptr || body->foe() == 0 || std::exchange(answered_round_, body->round_ends()) == body->round_ends()) {
    return;
  }
  v1::Command command;
  command.set_throw_(static_cast<v1::Hand>(v1::ROCK + random_() % 3));
  command.set_round_ends(answered_round_);
  send(command);
}

void ScriptedPlayer::steer(bool is_late) {
  const v1::Body* body = own_body();
  if (body == nullptr || body->foe() != 0 || (is_late && late_starts_left_-- > 0)) return;
  late_starts_left_ = 0;
  v1::Command command;
  command.set_walk(static_cast<v1::Direction>(v1::NORTH + random_() % 4));
  send(command);
}

const v1::Body* ScriptedPlayer::own_body() const {
  return is_in_match_ ? mirror_.find_body(mirror_.self().body()) : nullptr;
}

void ScriptedPlayer::send(const v1::Command& command) {
  awaited_.push_back({connection_.send_command(command), Clock::now()});
}

}  // namespace slime::load
