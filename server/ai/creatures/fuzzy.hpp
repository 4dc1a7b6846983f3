// The graded rules by which a roamer chooses its state when it meets an enemy or an obstacle.
#pragma once

#include "server/sim/command.hpp"
#include "server/sim/random.hpp"

namespace slime::ai {

// Each is from 0 to 100.
struct Encounter {
  int distance = 0;  // 0 is adjacent, and 100 the edge of its senses.
  int health = 0;
  int threat = 0;
  bool is_enemy = true;
};

// How true each conclusion is, from 0 to 100. At least one is above 0.
struct Urges {
  int attack = 0;
  int evade = 0;
  int carry_on = 0;
};

Urges weigh(const Encounter& encounter);

// Attack, Evade or Goto, each as likely as its urge.
sim::Mood choose_state(const Encounter& encounter, sim::Dice& dice);

}  // namespace slime::ai
