// Sight, hearing, memory and reaction time: a creature's wits.
#pragma once

#include "server/ai/creatures/mind.hpp"

namespace slime::ai {

bool can_see(const Creature& creature, sim::BodyId other);

// Updates the trail with the nearest player that it senses, or one that it remembers, or else the nearest wild slime.
void sense_prey(Creature& creature);

// Puts the creature on that body's trail, or keeps it there.
void note_prey(Creature& creature, sim::BodyId prey, bool is_in_sight);

// Whether it has prey, and has had time to react to it.
inline bool is_hunting(const Creature& creature) {
  const Trail& trail = creature.mind.trail;
  return trail.prey != sim::kNobody && creature.world.now - trail.noticed_at >= creature.species.reaction_ticks;
}

}  // namespace slime::ai
