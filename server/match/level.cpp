#include "server/match/level.hpp"

#include "common/input_error.hpp"
#include "common/words.hpp"
#include "server/bots/built_in.hpp"
#include "server/content/maps/generator.hpp"
#include "server/content/preset.hpp"
#include "server/sim/controls.hpp"
#include "server/sim/spawning.hpp"

namespace slime::match {

using namespace sim;

namespace {

Cast cast_of(const Setup& setup, const StoryProgress& story) {
  const content::Preset& preset = *setup.preset;
  const int players = static_cast<int>(setup.seats.size());
  Cast cast{players, std::max(players, preset.contestants)};
  if (story.level > 0 && !preset.drawn_layout) cast.story_animal = preset.rules->story.levels[story.level - 1].animal;
  return cast;
}

std::shared_ptr<const Layout> layout_of(const Setup& setup, const StoryProgress& story, const Cast& cast) {
  const content::Preset& preset = *setup.preset;
  if (preset.drawn_layout) return preset.drawn_layout;
  const Theme theme = story.level > 0 ? preset.rules->story.levels[story.level - 1].theme : preset.map->theme;
  auto layout = std::make_shared<Layout>(
      content::generate_layout(*preset.map, theme, cast.contestants, derive(setup.seed, Stream::Level, story.level)));
  if (story.level > 0) content::add_pilgrimage(*layout, cast.players);
  return layout;
}

World make_world(const Setup& setup, const StoryProgress& story, Tick start, const Seed& luck) {
  const Cast cast = cast_of(setup, story);
  World world(setup.preset->rules, layout_of(setup, story, cast), luck, start);
  populate(world, cast, luck);
  return world;
}

}  // namespace

Level::Level(const Setup& setup, const StoryProgress& story, Tick start)
    : Level(setup, story, start, derive(setup.seed, Stream::Attempt, story.level << 16 | story.attempt)) {}

Level::Level(const Setup& setup, const StoryProgress& story, Tick start, const Seed& luck)
    : world_(make_world(setup, story, start, luck)), brains_(world_, luck) {
  for (std::uint32_t index = 0; index < setup.seats.size(); ++index) {
    const std::string& name = setup.seats[index].built_in_bot;
    if (name.empty()) continue;
    bots_.rows.resize(index);
    bots_.rows.push_back(bots::make_bot(name, derive(luck, Stream::Bots, index).low));
    if (!bots_.rows.back()) throw InputError("there is no built-in bot " + in_quotes(name) + ".");
    bot_wheel_[start].push_back(SeatId{index});
  }
}

void Level::ask_bots(std::vector<SeatCommand>& commands) {
  std::vector<SeatId>& due = bot_wheel_[world_.now];
  for (const SeatId seat : due) {
    const Player& player = world_.players[seat];
    const Body& body = world_.bodies[player.body];
    if (!body.is_alive()) continue;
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
