#include "server/match/level.hpp"

#include "common/input_error.hpp"
#include "common/words.hpp"
#include "server/bots/built_in.hpp"
#include "server/content/preset.hpp"
#include "server/sim/controls.hpp"
#include "server/sim/spawning.hpp"

namespace slime::match {

using namespace sim;

namespace {

World make_world(const Setup& setup, Terrain terrain, const Cast& cast, Tick start, const Seed& luck) {
  World world(setup.preset->rules, std::move(terrain), luck, start);
  populate(world, cast, luck);
  return world;
}

}  // namespace

Level::Level(const Setup& setup, const StoryProgress& story, Site site, Tick start)
    : Level(setup, std::move(site), start, derive(setup.seed, Stream::Attempt, story.level << 16 | story.attempt)) {}

Level::Level(const Setup& setup, Site site, Tick start, const Seed& luck)
    : world_(make_world(setup, std::move(site.terrain), site.cast, start, luck)),
      brains_(world_, luck, std::move(site.hazards)) {
  for (std::uint32_t index = 0; index < setup.seats.size(); ++index) {
    const std::string& name = setup.seats[index].built_in_bot;
    if (name.empty()) continue;
    bots_.rows.resize(index);
    bots_.rows.push_back(bots::make_bot(name, derive(luck, Stream::Bots, index).low));
    if (!bots_.rows.back()) throw InputError("there is no built-in bot " + in_quotes(name) + ".");
    bot_wheel_[start].push_back(SeatId{index});
    ++living_bots_;
  }
}

void Level::run(std::vector<SeatCommand>& commands, Tick most_ticks) {
  if (living_bots_ > 0) ask_bots(commands);
  Tick ticks = living_bots_ > 0 ? 1 : most_ticks;
  while (ticks < most_ticks && bot_wheel_[world_.now + ticks].empty()) ++ticks;
  brains_.run(commands, ticks);
}

void Level::ask_bots(std::vector<SeatCommand>& commands) {
  std::vector<SeatId>& due = bot_wheel_[world_.now];
  for (const SeatId seat : due) {
    const Player& player = world_.players[seat];
    const Body& body = world_.bodies[player.body];
    if (!body.is_alive()) {
      --living_bots_;
      continue;
    }
    if (can_act(world_, seat)) {
      Command& command = append(commands, {seat}).command;
      bots_[seat]->decide(View(world_, seat), command);
      if (command.kind == Command::Kind::Nothing) commands.pop_back();
    }
    // It is next asked when its turn is free, or soon enough to throw in every round.
    const Tick wait = player.ready_at > world_.now + 1 ? player.ready_at - world_.now - 1 : body.step_ticks;
    append(bot_wheel_[world_.now + std::min(wait, world_.rules->duels.round_ticks - 1)], seat);
  }
  due.clear();
}

}  // namespace slime::match
