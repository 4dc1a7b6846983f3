// When a lobby's match starts.
#pragma once

#include <algorithm>
#include <optional>

#include "server/host/game/limits.hpp"
#include "server/host/settings.hpp"

namespace slime::host {

class Countdown {
 public:
  // None until the first player has come.
  std::optional<int> ticks_left() const { return ticks_left_; }

  // The lobby is shown for at least one tick.
  void note_arrival(const Settings& settings) {
    const int usual = ticks_left_.value_or(ticks_in(settings.lobby_seconds) + 1);
    ticks_left_ = std::max(usual, ticks_in(settings.lobby_quiet_seconds));
  }

  void start_now() {
    if (ticks_left_) ticks_left_ = 0;
  }

  // True when it is time.
  bool tick(int players, int seats) {
    if (players == 0) ticks_left_.reset();
    if (!ticks_left_) return false;
    if (players >= seats) ticks_left_ = std::min(*ticks_left_, kFullLobbyTicks);
    return --*ticks_left_ < 0;
  }

 private:
  static constexpr int kFullLobbyTicks = ticks_in(2);

  std::optional<int> ticks_left_;
};

}  // namespace slime::host
