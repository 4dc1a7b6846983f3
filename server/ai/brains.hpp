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
  Brains(sim::World& world, const sim::Seed& seed, HazardFields ready = {});

  // Runs the world for so many ticks, or until it is over. The first takes the commands.
  void run(std::span<const sim::SeatCommand> commands, sim::Tick ticks);

  // Where a creature means to go, goal first.
  std::span<const sim::Point> plan_of(sim::BodyId id) const;
  bool has_just_thought(sim::BodyId creature) const;
  const Mind& mind_of(sim::BodyId creature) const { return minds_[creature]; }
  const Searches& searches() const { return searches_; }

 private:
  void adopt_new_creatures();
  void refresh_wild_moods();
  sim::Turn think_creature(sim::BodyId id);

  sim::World& world_;
  sim::Dice dice_;
  Searches searches_;
  Minds minds_;
  std::uint32_t first_without_mind_ = 0;
  sim::TileSet unrefreshed_;
};

}  // namespace slime::ai
