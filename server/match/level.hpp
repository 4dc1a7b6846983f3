// A world with its brains and built-in bots: a whole battle, or one attempt at a level of a story.
#pragma once

#include <memory>
#include <vector>

#include "server/ai/brains.hpp"
#include "server/bots/bot.hpp"
#include "server/match/match.hpp"
#include "server/match/site.hpp"

namespace slime::match {

class Level {
 public:
  // Each attempt has luck of its own.
  Level(const Setup& setup, const StoryProgress& story, Site site, sim::Tick start);
  Level(const Level&) = delete;
  Level& operator=(const Level&) = delete;

  // Adds the built-in bots' commands to the others, and runs up to `most_ticks`, or until a bot is next to be asked.
  void run(std::vector<sim::SeatCommand>& commands, sim::Tick most_ticks);

  sim::World& world() { return world_; }
  const ai::Brains& brains() const { return brains_; }

 private:
  Level(const Setup& setup, Site site, sim::Tick start, const sim::Seed& luck);
  void ask_bots(std::vector<sim::SeatCommand>& commands);

  sim::World world_;
  ai::Brains brains_;
  sim::Column<sim::SeatId, std::unique_ptr<bots::Bot>> bots_;
  int living_bots_ = 0;  // Each is on the wheel.
  sim::Wheel<sim::SeatId> bot_wheel_{0};
};

}  // namespace slime::match
