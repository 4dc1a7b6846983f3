// What happened in a tick. Rules emit events; snapshots, logs and brains read them.
#pragma once

#include "server/sim/geometry.hpp"
#include "server/sim/ids.hpp"

namespace slime::sim {

// These are the wire's Event.Kind, which says what each one's fields mean.
enum class EventKind : std::uint8_t {
  DuelStarted = 1,
  Round,
  Hurt,
  Eliminated,
  Shot,
  Struck,
  Pushed,
  Built,
  BlockBroke,
  CrateOpened,
  Hint,  // `amount` says which.
  ShrineReached,
  Spawned,  // From here on, players are not told.
  Moved,    // Never stored: World::moves holds these.
  Rolled,
  SatStill,
  Stirred,
  StormStage,
  Phase,
};

struct Event {
  EventKind kind;
  Cause cause = Cause::None;
  Hand hand = Hand::Rock;
  Hand other_hand = Hand::Rock;
  BodyId body = kNobody;
  BodyId other = kNobody;
  BodyId winner = kNobody;
  Point at;
  Point to;
  int amount = 0;
};

}  // namespace slime::sim
