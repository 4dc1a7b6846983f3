// The only ways to affect a world: a seat gives commands, and a brain fills in its body's turn.
#pragma once

#include "server/sim/geometry.hpp"
#include "server/sim/ids.hpp"

namespace slime::sim {

struct Command {
  enum class Kind : std::uint8_t { Step, Walk, Stop, Throw, Build, Strike, Leave, Nothing };

  Kind kind = Kind::Nothing;
  Way way = Way::North;
  Hand hand = Hand::Rock;
  std::uint8_t material = 0;
  Tick round_ends = 0;  // The round that a throw answers; 0 for the one under way.
  std::uint32_t sequence = 0;
};

struct SeatCommand {
  SeatId seat;
  Command command;
};

// What a body shows of its state of mind.
enum class Mood : std::uint8_t {
  Calm,
  Random,
  Toward,
  Idle,
  Goto,
  Attack,
  Evade,
  Patrol,
  Investigate,
  Chase,
  Watch,
  Help
};

enum class Act : std::uint8_t {
  Step,   // Along `way`, pushing what is lighter.
  Bump,   // A step that was given up because nothing was open.
  Slide,  // Forced by ice.
  Leap,   // To `to`.
  Drag,   // A step along `way` that pulls `other` behind.
  Wait,
  Build,   // Along `way`, of material `detail`.
  Strike,  // At `to`.
  Shoot,   // At `other`.
  Ram,     // Knocks whoever is along `way` flying.
  Hint,    // Says hint `detail` to `other`.
};

constexpr bool is_attempted_step(Act act) { return act < Act::Wait; }

struct Turn {
  BodyId body = kNobody;
  Act act = Act::Wait;
  Way way = Way::North;
  Mood mood = Mood::Calm;
  std::uint8_t slowness_ticks = 0;  // Added to the time of a step, up to kMaxStepTicks in all.
  std::uint8_t detail = 0;
  Point to;
  BodyId other = kNobody;
};

}  // namespace slime::sim
