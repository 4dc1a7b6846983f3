// One connection: its framing, its limits and what waits to be sent. It has no socket, and its clock is end_tick().
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "proto/codec/framing.hpp"
#include "server/host/game/limits.hpp"
#include "server/host/game/transport.hpp"
#include "slime/v1/session.pb.h"

namespace slime::match {
class Broadcast;
class Viewer;
}  // namespace slime::match

namespace slime::host {

class Metrics;
struct Settings;

struct Refusal {
  v1::Refusal::Reason reason;
  std::string text;
};

class Session {
 public:
  enum class State {
    Open,
    Dropped,  // The line failed, so the player may come back.
    Closed,
  };

  Session(std::unique_ptr<Transport> transport, Peer peer, Metrics& metrics);

  State state() const { return state_; }
  bool is_open() const { return state_ == State::Open; }
  const Peer& peer() const { return peer_; }
  void move_to(std::optional<std::size_t> shard) { transport_->move_to(shard); }

  // Reads until a hello has come, and leaves what follows it for receive().
  std::optional<v1::Hello> receive_hello();
  // Hands on each command, follow, queue-again and chat that has come. It deals with the other messages itself.
  void receive(const std::function<void(const v1::ClientMessage&)>& handle);

  // The line has not taken all that it was given. Whatever can be skipped should be.
  bool is_behind() const { return backlog_bytes_ > 0; }
  // These all go out in end_tick().
  void send(const v1::ServerMessage& message);
  void send_frames(std::string_view frames);
  void send_view(match::Broadcast& broadcast, match::Viewer& viewer);
  // Makes at most one write, and drops a client that has been silent or stuck for too long.
  void end_tick(const Settings& settings);

  // Tells the client why, at once, and closes.
  void refuse(const Refusal& refusal);

 private:
  // Stops early if `handle` gives false.
  void read_messages(const std::function<bool(const v1::ClientMessage&)>& handle);
  bool parse_message(std::string_view& input, v1::ClientMessage& message);
  bool charge(std::size_t cost);
  void check_order(const v1::Command& command);
  void send_heartbeat(std::uint32_t echo);
  void write();

  std::unique_ptr<Transport> transport_;
  State state_ = State::Open;

  std::string inbox_;
  Allowance allowance_ = kInputAllowance;
  int silent_ticks_ = 0;

  std::string outbox_;
  bool is_urgent_ = false;
  int held_ticks_ = 0;
  int quiet_ticks_ = 0;
  int stuck_ticks_ = 0;
  std::size_t backlog_bytes_ = 0;

  std::uint32_t last_sequence_ = 0;
  codec::FrameReader reader_{codec::kMaxClientFrameBytes};
  Peer peer_;
  Metrics& metrics_;
};

// Empties a buffer, and gives back its memory if a rare large message made it grow.
void clear_buffer(std::string& buffer);

}  // namespace slime::host
