#include "server/ai/creatures/senses.hpp"

#include "server/sim/nearest.hpp"

namespace slime::ai {

using namespace sim;

namespace {

// Steps, building, striking and duels all make noise.
bool can_hear(const Creature& creature, BodyId other) {
  const World& world = creature.world;
  const Body& body = world.bodies[other];
  const Tick noise_at =
      body.role == Role::Player ? std::max(body.moved_at, world.player_of(other).noise_at) : body.moved_at;
  return steps_between(creature.body.at, body.at) <= creature.species.hearing &&
         (body.is_duelling() || noise_at >= creature.mind.thought_at);
}

template <Role Wanted>
bool senses(const Creature& creature, BodyId other) {
  const Body& body = creature.world.bodies[other];
  // Nothing can hurt a duellist, so only a patroller, which comes to look, cares about one.
  const bool minds_duels = creature.species.brain == Brain::Patroller && Wanted == Role::Player;
  return body.role == Wanted && (minds_duels || !body.is_duelling()) &&
         (can_hear(creature, other) || can_see(creature, other));
}

template <Role Wanted>
[[gnu::always_inline]] inline BodyId nearest_sensed(const Creature& creature, const Crowd& crowd) {
  const int range = std::max(creature.species.sight, creature.species.hearing);
  return nearest_body(creature.world, crowd, creature.body.at, range,
                      [&creature](BodyId id) { return senses<Wanted>(creature, id); });
}

bool remembers_prey(const Creature& creature) {
  const Trail& trail = creature.mind.trail;
  return trail.prey != kNobody && creature.world.bodies[trail.prey].is_alive() &&
         creature.world.now - trail.sensed_at <= creature.species.memory_ticks;
}

bool remembers_player(const Creature& creature) {
  return remembers_prey(creature) && creature.world.bodies[creature.mind.trail.prey].role == Role::Player;
}

}  // namespace

bool can_see(const Creature& creature, BodyId other) {
  const Point at = creature.world.bodies[other].at;
  return steps_between(creature.body.at, at) <= creature.species.sight &&
         creature.world.terrain.has_clear_line(creature.body.at, at);
}

void note_prey(Creature& creature, BodyId prey, bool is_in_sight) {
  Trail& trail = creature.mind.trail;
  const Tick now = creature.world.now;
  if (trail.prey != prey) creature.mind.side.reset();
  trail = {.prey = prey,
           .at = creature.world.bodies[prey].at,
           .noticed_at = trail.prey == kNobody ? now : trail.noticed_at,
           .sensed_at = now,
           .is_in_sight = is_in_sight};
}

void sense_prey(Creature& creature) {
  const World& world = creature.world;
  Trail& trail = creature.mind.trail;
  BodyId prey = nearest_sensed<Role::Player>(creature, all_players(world));
  if (prey == kNobody && world.has_wild_slimes() && !remembers_player(creature)) {
    prey = nearest_sensed<Role::Wild>(creature, all_contestants(world));
  }
  if (prey != kNobody) return note_prey(creature, prey, can_see(creature, prey));
  trail.is_in_sight = false;
  if (!remembers_prey(creature)) trail.prey = kNobody;
}

}  // namespace slime::ai
