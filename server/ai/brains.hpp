// The brains of a world's wild slimes and creatures: world in, turns out.
#pragma once

#include <span>
#include <vector>

#include "server/ai/creatures/mind.hpp"
#include "server/ai/searches.hpp"
#include "server/sim/world.hpp"

namespace slime::ai {

class Brains {
 public:
  // The world must have its contestants, and outlive the brains.
  Brains(const sim::World& world, const sim::Seed& seed);

  // Runs the world that these brains were made for, for so many ticks or until it is over. The first takes the
  // commands.
  void run(sim::World& world, std::span<const sim::SeatCommand> commands, sim::Tick ticks);

  // Where a creature means to go, goal first.
  std::span<const sim::Point> plan_of(sim::BodyId id) const;
  bool has_just_thought(sim::BodyId creature) const;
  const Mind& mind_of(sim::BodyId creature) const { return minds_[creature]; }
  const Searches& searches() const { return searches_; }

 private:
  void adopt_new_creatures();
  sim::Turn think_creature(sim::BodyId id);

  const sim::World& world_;
  sim::Dice dice_;
  Searches searches_;
  Minds minds_;
};

}  // namespace slime::ai
