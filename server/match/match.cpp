#include "server/match/match.hpp"

#include <fmt/format.h>

#include "common/input_error.hpp"
#include "server/content/preset.hpp"
#include "server/match/level.hpp"
#include "server/match/wire.hpp"
#include "server/sim/controls.hpp"

namespace slime::match {

using namespace sim;

struct Match::State {
  Setup setup;
  StoryProgress story;
  int attempts_in_all = 0;
  std::optional<Level> level;
  std::vector<SeatCommand> submitted;
  std::vector<SeatCommand> taken;
  Column<SeatId, std::uint8_t> has_left;  // In a story, where only leaving is for good.
  Tick next_level_at = kNever;
  std::uint64_t earlier_actions = 0;
  bool is_over = false;

  void run(Tick most_ticks);
  void tick_story();
  void judge_story_level();
  void end_story(Ending ending);
  void begin_next_level();
};

void Match::State::run(Tick most_ticks) {
  taken.clear();
  if (story.level > 0) return tick_story();
  if (!submitted.empty()) taken.swap(submitted);
  level->run(taken, most_ticks);
  is_over = level->world().phase == Phase::Over;
}

void Match::State::tick_story() {
  const World& world = level->world();
  if (world.now + 1 == next_level_at) return begin_next_level();
  taken.swap(submitted);
  level->run(taken, 1);
  for (const SeatCommand& given : taken)
    has_left[given.seat] |= static_cast<int>(given.command.kind == Command::Kind::Leave);
  if (world.phase == Phase::Over && next_level_at == kNever) judge_story_level();
}

void Match::State::judge_story_level() {
  const World& world = level->world();
  const bool is_passed = world.ending == Ending::StoryFinished;
  const bool can_go_on = is_passed ? story.level < story.levels : story.attempt < world.rules->story.attempts;
  if (can_go_on && std::ranges::count(has_left.rows, 0) > 0) {
    next_level_at = world.now + world.rules->story.pause_ticks;
  } else {
    end_story(is_passed && !can_go_on ? Ending::StoryFinished : Ending::StoryLost);
  }
}

// The party shares its fate, but for those who left it.
void Match::State::end_story(Ending ending) {
  World& world = level->world();
  world.ending = ending;
  const auto stayed = static_cast<int>(std::ranges::count(has_left.rows, 0));
  for (std::size_t seat = 0; seat < has_left.rows.size(); ++seat) {
    const BodyId id = world.players.rows[seat].body;
    world.records[id].place = has_left.rows[seat] != 0 ? stayed + 1 : 1;
    world.touch_self(id);
  }
  is_over = true;
}

void Match::State::begin_next_level() {
  const World& old = level->world();
  const bool is_passed = old.ending == Ending::StoryFinished;
  story = {story.level + (is_passed ? 1 : 0), story.levels, is_passed ? 1 : story.attempt + 1};
  ++attempts_in_all;
  earlier_actions += old.actions;
  const std::vector<Player> old_players = old.players.rows;
  level.emplace(setup, story, std::exchange(next_level_at, kNever));
  for (std::uint32_t index = 0; index < old_players.size(); ++index) {
    Player& player = level->world().players.rows[index];
    player.acknowledged = player.last_sequence = old_players[index].last_sequence;
    // Ahead of the commands that are waiting, since a replay submits those only after this.
    if (has_left.rows[index] != 0) submitted.insert(submitted.begin(), {SeatId{index}, {.kind = Command::Kind::Leave}});
  }
}

Seed seed_for(std::uint64_t run_seed, std::uint64_t match_index) {
  return derive({run_seed, match_index}, Stream::Level);
}

void check_seats(const content::Preset& preset, std::size_t players) {
  if (std::cmp_greater(players, preset.max_players)) {
    throw InputError(fmt::format("'{}' seats at most {} players, not {}.", preset.name, preset.max_players, players));
  }
  if (players == 0 && preset.rules->story.enabled) {
    throw InputError(
        fmt::format("'{}' is a story, so it needs at least one player: add --bot reader, say.", preset.name));
  }
}

Match::Match(Setup setup) : state_(std::make_unique<State>()) {
  check_seats(*setup.preset, setup.seats.size());
  const content::Preset& preset = *setup.preset;
  if (const StoryRules& story = preset.rules->story; story.enabled) {
    state_->story = {1, preset.drawn_layout ? 1 : static_cast<int>(story.levels.size()), 1};
    state_->attempts_in_all = 1;
  }
  state_->has_left.rows.resize(setup.seats.size());
  state_->setup = std::move(setup);
  state_->level.emplace(state_->setup, state_->story, 0);
}

Match::~Match() = default;

bool Match::submit(SeatId seat, const v1::Command& command) {
  const std::optional<Command> ours = from_wire(command);
  if (!ours || !world().players.has(seat)) return false;
  if (!is_over()) state_->submitted.push_back({seat, *ours});
  return true;
}

void Match::tick() {
  if (!is_over()) state_->run(1);
}

void Match::play_out() {
  state_->level->world().is_journal_read = false;
  while (!state_->is_over) state_->run(kNever);
}

Tick Match::now() const { return world().now; }
bool Match::is_over() const { return state_->is_over; }

bool Match::is_playing(SeatId seat) const {
  if (state_->story.level > 0) return state_->has_left[seat] == 0;
  return world().bodies[world().players[seat].body].is_alive();
}

bool Match::can_act(SeatId seat) const { return sim::can_act(world(), seat); }
std::uint64_t Match::actions() const { return state_->earlier_actions + world().actions; }
std::uint64_t Match::hash() const { return hash_of(world()); }

Outcome Match::outcome() const {
  Outcome outcome = outcome_of(world());
  outcome.story_level = state_->story.level;
  outcome.story_attempts = state_->attempts_in_all;
  return outcome;
}

void Match::for_each_command(const std::function<void(SeatId, const v1::Command&)>& visit) const {
  v1::Command message;
  for (const SeatCommand& given : state_->taken) {
    to_wire(given.command, message);
    visit(given.seat, message);
  }
}

void Match::for_each_event(const std::function<void(const v1::Event&)>& visit) const {
  v1::Event message;
  const auto report = [&](const Event& event) {
    message.Clear();
    fill_event(world(), event, Distance::Near, message);
    visit(message);
  };
  for (const Move& move : world().moves) {
    report({.kind = EventKind::Moved, .body = move.body, .at = move.from, .to = world().bodies[move.body].at});
  }
  for (const Event& event : world().events) report(event);
}

StoryProgress Match::story() const { return state_->story; }
const Setup& Match::setup() const { return state_->setup; }
const World& Match::world() const { return state_->level->world(); }
const ai::Brains& Match::brains() const { return state_->level->brains(); }

}  // namespace slime::match
