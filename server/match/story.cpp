#include "server/match/story.hpp"

#include <algorithm>

#include "server/content/preset.hpp"

namespace slime::match {

using namespace sim;

// Maps are made with the match, so that no tick waits for one. Only a story of huge maps makes some as it goes.
Story::Story(const Setup& setup) : setup_(setup) {
  constexpr std::size_t kMaxTilesAhead = 1 << 22;
  const content::Preset& preset = *setup.preset;
  progress_ = {.level = 1,
               .levels = preset.drawn_layout ? 1 : static_cast<int>(preset.rules->story.levels.size()),
               .attempt = 1};
  has_left_.rows.resize(setup.seats.size());
  const std::size_t tiles = site().terrain.layout().tiles.cells();
  for (int level = 2; level <= progress_.levels && level * tiles <= kMaxTilesAhead; ++level) {
    sites_.push_back(make_site(setup, level));
  }
}

const Site& Story::site() {
  if (sites_.empty()) sites_.push_back(make_site(setup_, progress_.level));
  return sites_.front();
}

bool Story::follow(World& world, std::span<const SeatCommand> commands) {
  for (const SeatCommand& given : commands) {
    if (given.command.kind == Command::Kind::Leave) has_left_[given.seat] = 1;
  }
  if (world.phase != Phase::Over || next_level_at_ != kNever) return false;
  const bool is_passed = world.ending == Ending::StoryFinished;
  const bool can_go_on =
      is_passed ? progress_.level < progress_.levels : progress_.attempt < world.rules->story.attempts;
  if (can_go_on && std::ranges::count(has_left_.rows, 0) > 0) {
    next_level_at_ = world.now + world.rules->story.pause_ticks;
    return false;
  }
  give_places(world, is_passed && !can_go_on ? Ending::StoryFinished : Ending::StoryLost);
  return true;
}

// The party shares its fate, but for those who left it.
void Story::give_places(World& world, Ending ending) const {
  world.ending = ending;
  const auto stayed = static_cast<int>(std::ranges::count(has_left_.rows, 0));
  for (std::size_t seat = 0; seat < has_left_.rows.size(); ++seat) {
    const BodyId id = world.players.rows[seat].body;
    world.records[id].place = has_left_.rows[seat] != 0 ? stayed + 1 : 1;
    world.touch_self(id);
  }
}

void Story::move_on(const World& finished) {
  if (finished.ending == Ending::StoryFinished) {
    progress_ = {.level = progress_.level + 1, .levels = progress_.levels};
    sites_.pop_front();
  }
  ++progress_.attempt;
  ++attempts_in_all_;
  next_level_at_ = kNever;
}

}  // namespace slime::match
