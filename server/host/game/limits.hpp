// The bounds that are not settings. docs/hosting.md states each one, and what happens past it.
#pragma once

#include <algorithm>
#include <cstddef>

#include "proto/codec/limits.hpp"
#include "server/sim/ids.hpp"

namespace slime::host {

constexpr int ticks_in(int seconds) { return seconds * sim::kTicksPerSecond; }

using codec::kMaxChatCharacters;
using codec::kMaxNameCharacters;
using codec::kMaxPasswordBytes;

constexpr int kUsualRoomPlayers = 100;
constexpr int kMaxRoomSpectators = 1000;
constexpr int kMaxNamedRoomsPerAddress = 64;

// Messages that wait for a client which is behind. Snapshots, chat and lobbies are skipped, and do not count.
constexpr std::size_t kMaxWaitingBytes = 64 * 1024;
// How long a distant change may wait to share a write.
constexpr int kMaxHeldTicks = 2;

// A token bucket, which starts full.
class Allowance {
 public:
  constexpr Allowance(int burst, int per_tick) : burst_(burst), per_tick_(per_tick), left_(burst) {}

  void tick() { left_ = std::min(burst_, left_ + per_tick_); }
  bool spend(int cost) {
    if (cost > left_) return false;
    left_ -= cost;
    return true;
  }

 private:
  int burst_;
  int per_tick_;
  int left_;
};

// Input is charged by the byte, TLS's own included, and by the message. About 60 commands a second pass. The burst
// covers what an honest client queues up while the line or the server stalls.
constexpr int kMessageCost = 128;
constexpr Allowance kInputAllowance{96 * 1024, 512};

constexpr int kChatLineCost = ticks_in(2);
constexpr Allowance kPlayerChatAllowance{5 * kChatLineCost, 1};
constexpr Allowance kRoomChatAllowance{40 * kChatLineCost, 20};

}  // namespace slime::host
