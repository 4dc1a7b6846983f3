// A world with its brains and built-in bots: a whole battle, or one attempt at a level of a story.
#pragma once

#include <memory>
#include <vector>

#include "server/ai/brains.hpp"
#include "server/bots/bot.hpp"
#include "server/match/match.hpp"

namespace slime::match {

class Level {
 public:
  // A level keeps its map from one attempt to the next, but not its luck.
  Level(const Setup& setup, const StoryProgress& story, sim::Tick start);
  Level(const Level&) = delete;
  Level& operator=(const Level&) = delete;

  // Adds the built-in bots' commands to the others, and runs a tick. With no bot to ask, it runs up to `most_ticks`.
  void run(std::vector<sim::SeatCommand>& commands, sim::Tick most_ticks) {
    if (!bots_.rows.empty()) ask_bots(commands);
    brains_.run(world_, commands, bots_.rows.empty() ? most_ticks : 1);
  }

  sim::World& world() { return world_; }
  const ai::Brains& brains() const { return brains_; }

 private:
  Level(const Setup& setup, const StoryProgress& story, sim::Tick start, const sim::Seed& luck);
  void ask_bots(std::vector<sim::SeatCommand>& commands);

  sim::World world_;
  ai::Brains brains_;
  sim::Column<sim::SeatId, std::unique_ptr<bots::Bot>> bots_;  // Empty if there are none.
  sim::Wheel<sim::SeatId> bot_wheel_{0};
};

}  // namespace slime::match
