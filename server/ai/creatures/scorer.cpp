// Takes the tile of its pattern that lies nearest to the prey as the crow flies, whatever is on the ground there. So it
// can be lured into magma, and a cul-de-sac holds it.
#include "server/ai/creatures/senses.hpp"
#include "server/ai/creatures/thinkers.hpp"

namespace slime::ai {

using namespace sim;

void think_scorer(Creature& creature) {
  constexpr std::int64_t kFraction = 1 << 20;  // Distances are whole multiples of this, so chance only breaks ties.
  const World& world = creature.world;
  sense_prey(creature);
  if (!is_hunting(creature)) return creature.wander();
  creature.turn.mood = Mood::Chase;
  if (creature.try_attack()) return;
  std::int64_t lowest = INT64_MAX;
  for (const Point move : creature.species.moves) {
    const Point to = creature.body.at + move;
    if (!world.terrain.allows_move(creature.body.at, to) || !world.is_free(to)) continue;
    const std::int64_t score =
        squared_distance(to, creature.mind.trail.at) * kFraction + creature.dice.below(kFraction);
    if (score >= lowest) continue;
    lowest = score;
    creature.move_to(to);
  }
}

}  // namespace slime::ai
