#include "server/sim/ending.hpp"

#include "server/sim/building.hpp"
#include "server/sim/controls.hpp"
#include "server/sim/damage.hpp"
#include "server/sim/duels.hpp"
#include "server/sim/meetings.hpp"
#include "server/sim/storm.hpp"

namespace slime::sim {
namespace {

void enter_phase(World& world, Phase phase) {
  world.phase = phase;
  world.status_changed_at = world.lures_changed_at = world.now;
  world.emit({.kind = EventKind::Phase, .amount = static_cast<int>(phase)});
}

void stop_everyone(World& world) {
  for (Body& body : world.bodies.rows) body.turn_at = kNever;
  for (const BodyId id : world.living_players) drop_commands(world, id);
}

void end_battle(World& world) {
  world.ending = world.contestants.empty() ? Ending::Drawn : Ending::Won;
  for (const BodyId winner : world.contestants) {
    world.records[winner].place = 1;
    world.touch_self(winner);
  }
  stop_everyone(world);
  enter_phase(world, Phase::Over);
}

void advance_story(World& world) {
  const bool is_passed = world.ending == Ending::StoryFinished;
  if (!is_passed && !world.living_players.empty()) return;
  if (!is_passed) world.ending = Ending::StoryLost;
  stop_everyone(world);
  enter_phase(world, Phase::Over);
}

bool is_showdown_due(const World& world) {
  const ShowdownRules& rules = world.rules->showdown;
  return rules.enabled && (std::ssize(world.contestants) <= rules.contestants || is_at_last_ring(world));
}

void begin_showdown(World& world) {
  enter_phase(world, Phase::Showdown);
  crumble_all(world);
  for (const BodyId id : world.contestants) stir(world, id);
}

// An odd one out waits for the next winner.
void pair_survivors(World& world) {
  std::vector<BodyId> waiting;
  std::ranges::copy_if(world.contestants, std::back_inserter(waiting),
                       [&](BodyId id) { return is_open_to_duel(world.bodies[id]); });
  world.dice.shuffle(std::span(waiting));
  for (std::size_t i = 0; i + 1 < waiting.size(); i += 2) start_duel(world, waiting[i], waiting[i + 1]);
}

void begin_final_pairing(World& world) {
  enter_phase(world, Phase::FinalPairing);
  stop_everyone(world);
  pair_survivors(world);
}

}  // namespace

void reach_shrine(World& world, BodyId id) {
  if (world.bodies[id].role != Role::Player || !world.rules->story.enabled) return;
  world.ending = Ending::StoryFinished;
  world.review_at = world.now;
  world.emit({.kind = EventKind::ShrineReached, .body = id});
}

void enforce_story_limit(World& world) {
  if (!world.rules->story.enabled || world.ending == Ending::StoryFinished) return;
  for (const BodyId id : world.living_players) wound(world, id, world.bodies[id].health, Cause::OutOfTime);
}

void advance_phase(World& world) {
  if (world.rules->story.enabled) return advance_story(world);
  if (world.contestants.size() <= 1) return end_battle(world);
  if (world.phase == Phase::FinalPairing) {
    // Only the end of a winner's grace, which stirs it, frees someone to be paired.
    if (!world.stirred.empty()) pair_survivors(world);
  } else if (world.now >= world.time_limit_at) {
    begin_final_pairing(world);
  } else if (world.phase == Phase::Open && is_showdown_due(world)) {
    begin_showdown(world);
  }
}

}  // namespace slime::sim
