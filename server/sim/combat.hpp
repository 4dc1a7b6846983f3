// Blows and shots: everything that hurts outside a duel. Each act gives the ticks until the body's next turn.
#pragma once

#include "server/sim/world.hpp"

namespace slime::sim {

// Enemies fight contestants; players and guardians fight enemies.
constexpr bool is_hostile(Role attacker, Role victim) {
  return attacker == Role::Enemy ? victim <= Role::Wild : victim == Role::Enemy;
}

// Whether a blow would land: the two are within one level, no wall is between, and the victim is on an adjacent tile or
// one of the attacker's move pattern.
bool can_hit(const World& world, BodyId attacker, BodyId victim);
bool can_shoot(const World& world, BodyId attacker, BodyId victim);

Tick strike(World& world, const Turn& turn);
Tick shoot(World& world, const Turn& turn);
Tick ram(World& world, const Turn& turn);

}  // namespace slime::sim
