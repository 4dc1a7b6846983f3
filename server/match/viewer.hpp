// Someone who is sent a match, and what it has been sent so far.
#pragma once

#include <cstdint>
#include <optional>

#include "server/sim/geometry.hpp"
#include "server/sim/ids.hpp"

namespace slime::match {

class Viewer {
 public:
  static Viewer seated(sim::SeatId seat) { return {seat, false}; }
  static Viewer spectator() { return {std::nullopt, false}; }
  // For replays: everything, with creatures' paths and reach masks. It still holds no table or pending throw.
  static Viewer whole_arena() { return {std::nullopt, true}; }

  // Watches that contestant, or for 0 the next one. Ignored while the viewer's own slime lives.
  void follow(std::uint32_t body) { wish_ = sim::BodyId{body}; }
  // The next frame is a keyframe.
  void resync() { written_at_ = kUnwritten; }

  std::optional<sim::SeatId> seat() const { return seat_; }

 private:
  friend class Broadcast;

  static constexpr sim::Tick kUnwritten = -2;  // Not the tick before any.

  Viewer(std::optional<sim::SeatId> seat, bool sees_all) : seat_(seat), sees_all_(sees_all) {}

  std::optional<sim::SeatId> seat_;
  bool sees_all_;
  std::optional<sim::BodyId> wish_;
  sim::BodyId focus_ = sim::kNobody;
  sim::Tick aimed_in_level_ = -1;  // The start of the level that the focus belongs to.
  sim::Rect window_;
  sim::Tick level_started_at_ = -1;    // Of the MatchStart that it has.
  sim::Tick written_at_ = kUnwritten;  // The last tick that it was offered.
  sim::Tick sent_at_ = -1;             // The last tick that gave it a frame.
  std::uint32_t ack_ = 0;
};

}  // namespace slime::match
