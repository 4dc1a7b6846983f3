#include "server/ai/brains.hpp"

#include "server/ai/creatures/thinkers.hpp"
#include "server/ai/hints.hpp"
#include "server/ai/wild.hpp"
#include "server/sim/tick.hpp"

namespace slime::ai {

using namespace sim;

Brains::Brains(World& world, const Seed& seed, HazardFields ready)
    : world_(world), dice_(seed, Stream::Brains), searches_(world.terrain, std::move(ready)) {
  first_without_mind_ = minds_.first_id = world.contestants.size() + 1;
  minds_.rows.reserve(world.creatures.size());
  adopt_new_creatures();
  for (const Player& player : world.players.rows) {
    if (player.guardian != kNobody) minds_[player.guardian].ward = player.body;
  }
}

void Brains::adopt_new_creatures() {
  for (; world_.bodies.has(BodyId{first_without_mind_}); ++first_without_mind_) {
    minds_.rows.push_back({.thought_at = world_.now});
    const Species& species = world_.species_of(BodyId{first_without_mind_});
    searches_.prepare_for(species);
    if (species.role == Role::Enemy) minds_.enemy_hints |= hint_bit(hint_about(species.tactic));
  }
}

void Brains::run(std::span<const SeatCommand> commands, Tick ticks) {
  World& world = world_;
  const auto think_wild_slime = [&](BodyId id, std::uint64_t luck) __attribute__((always_inline)) {
    return think_wild(world, id, luck);
  };
  do {
    run_tick(world, std::exchange(commands, {}), think_wild_slime, [&](BodyId id) { return think_creature(id); });
    if (world.lures_changed_at == world.now) refresh_wild_moods();
  } while (--ticks > 0 && world.phase != Phase::Over);
}

// A slime shows Toward from the very tick on which its quarry has sat for long enough, to the tick on which it moves.
// However many players sit or stir around it in one tick, it looks for its quarry once.
void Brains::refresh_wild_moods() {
  unrefreshed_ = world_.occupied;
  for (const Event& event : world_.events) {
    const bool is_about_all = event.kind == EventKind::Phase && world_.phase == Phase::Showdown;
    if (!is_about_all && event.kind != EventKind::SatStill && event.kind != EventKind::Stirred) continue;
    const int reach = is_about_all ? kUnlimitedRange : world_.rules->toward_range + 1;
    unrefreshed_.for_each_in(Rect::around(event.at, reach, reach), [&](Point at) {
      unrefreshed_.put(at, false);
      world_.for_each_body_on(at, [&](BodyId id) {
        if (world_.bodies[id].role == Role::Wild) world_.show_mood(id, find_lure(world_, id).mood);
      });
    });
  }
}

Turn Brains::think_creature(BodyId id) {
  static constexpr std::array kByBrain{think_scorer,  think_flooder, think_patroller,
                                       think_climber, think_roamer,  think_guardian};
  if (world_.bodies.has(BodyId{first_without_mind_})) adopt_new_creatures();
  Turn turn{.body = id, .mood = Mood::Idle};
  Creature creature{world_, dice_, searches_, minds_, turn, minds_[id]};
  kByBrain[number(creature.species.brain)](creature);
  creature.mind.thought_at = world_.now;
  return turn;
}

bool Brains::has_just_thought(BodyId creature) const {
  return minds_.has(creature) && minds_[creature].thought_at == world_.now;
}

std::span<const Point> Brains::plan_of(BodyId id) const {
  if (!minds_.has(id)) return {};
  const Mind& mind = minds_[id];
  if (world_.species_of(id).brain == Brain::Roamer && mind.state != Mood::Attack && mind.waypoint)
    return {&*mind.waypoint, 1};
  if (mind.path.empty() && mind.trail.prey != kNobody) return {&mind.trail.at, 1};
  return mind.path;
}

}  // namespace slime::ai
