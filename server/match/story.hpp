// The course of a story: its levels, the attempts at each, and who is still in the party.
#pragma once

#include <deque>
#include <span>

#include "server/match/match.hpp"
#include "server/match/site.hpp"

namespace slime::match {

class Story {
 public:
  // The setup must outlive it.
  explicit Story(const Setup& setup);

  const StoryProgress& progress() const { return progress_; }
  int attempts_in_all() const { return attempts_in_all_; }
  bool has_left(sim::SeatId seat) const { return has_left_[seat] != 0; }

  // Of the level in hand, which keeps it from one attempt to the next.
  const Site& site();

  // After a tick, with the commands that it took. True if that ends the story, and the party then has its places.
  bool follow(sim::World& world, std::span<const sim::SeatCommand> commands);

  // Whether the world's next tick belongs to the next level or attempt.
  bool is_pause_over(const sim::World& world) const { return world.now + 1 == next_level_at_; }
  void move_on(const sim::World& finished);

 private:
  void give_places(sim::World& world, sim::Ending ending) const;

  const Setup& setup_;
  StoryProgress progress_;
  int attempts_in_all_ = 1;
  std::deque<Site> sites_;                           // From the level in hand on.
  sim::Column<sim::SeatId, std::uint8_t> has_left_;  // The fallen come back, so only leaving is for good.
  sim::Tick next_level_at_ = sim::kNever;
};

}  // namespace slime::match
