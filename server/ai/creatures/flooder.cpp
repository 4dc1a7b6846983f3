// Walks down a flood-fill field to its prey, so it finds the way round walls and out of culs-de-sac.
#include "server/ai/creatures/senses.hpp"
#include "server/ai/creatures/thinkers.hpp"

namespace slime::ai {

using namespace sim;

void think_flooder(Creature& creature) {
  sense_prey(creature);
  if (!is_hunting(creature)) return creature.wander();
  creature.turn.mood = Mood::Chase;
  if (creature.try_attack()) return;
  Trail& trail = creature.mind.trail;
  const Field* field = creature.searches.field_to(creature.world.now, trail.at, creature.body.at);
  if (field == nullptr) return;
  const std::optional<Way> way =
      field->downhill(creature.body.at, creature.clear_ways(), kAllWays[creature.dice.below(8)]);
  if (!way) return;
  creature.step(*way);
  trail.sensed_at = creature.world.now;  // It does not forget while the way still leads on.
}

}  // namespace slime::ai
