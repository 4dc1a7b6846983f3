// A body as it is shown: on its way between two tiles, and with the times of what last happened to it.
#pragma once

#include <cstdint>

#include "client/sdl/geometry.hpp"
#include "slime/v1/command.pb.h"

namespace slime::client {

constexpr double kLongAgo = -1e6;

enum class RoundOutcome { Won, Lost, Tied };

struct Throw {
  v1::Hand hand = v1::NO_HAND;
  v1::Hand against = v1::NO_HAND;
  RoundOutcome outcome = RoundOutcome::Tied;
  double at = kLongAgo;
};

struct Actor {
  Spot from;
  Spot to;
  double set_out_at = kLongAgo;
  double hop_seconds = 0;
  Point facing{0, 1};
  bool faces_west = false;

  double hurt_at = kLongAgo;
  double fed_at = kLongAgo;
  Throw last_throw;

  double hop(double now) const { return progress(now - set_out_at, hop_seconds); }
  Spot spot(double now) const { return between(from, to, hop(now)); }
  Point tile() const { return {rounded(to.x), rounded(to.y)}; }

  void face(Point offset) {
    if (offset == Point{}) return;
    facing = {std::clamp(offset.x, -1, 1), std::clamp(offset.y, -1, 1)};
    if (offset.x != 0) faces_west = offset.x < 0;
  }

  // It sets out from wherever it is seen now, so it never jumps, however early or late the news comes.
  void head_for(Spot goal, double now, double seconds) {
    if (goal.x == to.x && goal.y == to.y && goal.z == to.z) return;
    from = spot(now);
    to = goal;
    set_out_at = now;
    hop_seconds = seconds;
  }
};

}  // namespace slime::client
