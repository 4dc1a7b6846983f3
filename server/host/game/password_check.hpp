// Checks passwords, and keeps each address to a few wrong ones at once and then one every second.
#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <string>

#include "server/host/game/session.hpp"

namespace slime::host {

class PasswordCheck {
 public:
  using Clock = std::chrono::steady_clock;

  std::optional<Refusal> check(const std::string& given, const std::string& password, const Peer& peer,
                               Clock::time_point now);

 private:
  std::map<std::string, Clock::time_point> forgiven_at_;  // When each address's wrong guesses will all be forgotten.
  Clock::time_point next_sweep_;
};

}  // namespace slime::host
