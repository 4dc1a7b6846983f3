// Patrols a route, goes to look where it heard a noise, and chases and shoots what it sees. All by A*.
#include "server/ai/creatures/senses.hpp"
#include "server/ai/creatures/thinkers.hpp"

namespace slime::ai {

using namespace sim;

namespace {

constexpr int kBeatStops = 4;
constexpr int kBeatReach = 10;

// Where the map draws no route, it makes a beat of its own around its post.
void invent_route(Creature& creature) {
  std::vector<Point>& route = creature.mind.route;
  route.assign(1, creature.body.at);
  for (int tries = 0; tries < 8 * kBeatStops && std::ssize(route) < kBeatStops; ++tries) {
    const Point stop = creature.dice.tile_near(creature.body.at, kBeatReach);
    if (creature.world.terrain.layout().is_home(stop)) route.push_back(stop);
  }
}

// It joins the drawn route that has the nearest stop.
void choose_route(Creature& creature) {
  int nearest = kUnlimitedRange;
  for (const std::vector<Point>& route : creature.world.terrain.layout().routes) {
    for (std::size_t stop = 0; stop < route.size(); ++stop) {
      const int steps = steps_between(route[stop], creature.body.at);
      if (steps >= nearest) continue;
      nearest = steps;
      creature.mind.route = route;
      creature.mind.stop = stop;
    }
  }
  if (creature.mind.route.empty()) invent_route(creature);
}

void patrol(Creature& creature) {
  Mind& mind = creature.mind;
  creature.turn.mood = Mood::Patrol;
  if (creature.follow_path_to(mind.route[mind.stop]) == Creature::Progress::Ended)
    mind.stop = (mind.stop + 1) % mind.route.size();
}

}  // namespace

void think_patroller(Creature& creature) {
  Mind& mind = creature.mind;
  if (mind.route.empty()) choose_route(creature);
  sense_prey(creature);
  const Trail& trail = mind.trail;
  if (trail.is_in_sight) {
    mind.noise.reset();
    creature.turn.mood = Mood::Chase;
    if (is_hunting(creature) && !creature.try_attack()) creature.follow_path_to(trail.at);
    return;
  }
  const bool has_just_heard = trail.prey != kNobody && trail.sensed_at == creature.world.now;
  if (has_just_heard) mind.noise = trail.at;
  // A noise draws it all the way there; prey that it lost from sight, only while it remembers.
  if (!mind.noise && trail.prey == kNobody) return patrol(creature);
  creature.turn.mood = Mood::Investigate;
  if (creature.follow_path_to(mind.noise.value_or(trail.at)) == Creature::Progress::Ended) mind.noise.reset();
}

}  // namespace slime::ai
