#include "server/match/match.hpp"

#include <fmt/format.h>

#include "common/input_error.hpp"
#include "server/content/preset.hpp"
#include "server/match/level.hpp"
#include "server/match/story.hpp"
#include "server/match/wire.hpp"
#include "server/sim/controls.hpp"

namespace slime::match {

using namespace sim;

struct Match::State {
  explicit State(Setup given) : setup(std::move(given)) {
    if (setup.preset->rules->story.enabled) story.emplace(setup);
    level.emplace(setup, progress(), story ? Site(story->site()) : make_site(setup, 0), 0);
  }

  StoryProgress progress() const { return story ? story->progress() : StoryProgress(); }
  void run(Tick most_ticks);
  void begin_next_level();

  Setup setup;
  std::optional<Story> story;
  std::optional<Level> level;
  std::vector<SeatCommand> submitted;
  std::vector<SeatCommand> taken;
  std::uint64_t earlier_actions = 0;
  bool is_over = false;
};

void Match::State::run(Tick most_ticks) {
  taken.clear();
  if (story && story->is_pause_over(level->world())) return begin_next_level();
  if (!submitted.empty()) taken.swap(submitted);
  level->run(taken, most_ticks);
  is_over = story ? story->follow(level->world(), taken) : level->world().phase == Phase::Over;
}

void Match::State::begin_next_level() {
  const World& old = level->world();
  story->move_on(old);
  earlier_actions += old.actions;
  const std::vector<Player> old_players = old.players.rows;
  const Tick start = old.now + 1;
  const bool is_journal_read = old.is_journal_read;
  level.emplace(setup, progress(), story->site(), start);
  level->world().is_journal_read = is_journal_read;
  for (std::uint32_t index = 0; index < old_players.size(); ++index) {
    Player& player = level->world().players.rows[index];
    player.acknowledged = player.last_sequence = old_players[index].last_sequence;
    // Ahead of the commands that are waiting, since a replay submits those only after this.
    if (story->has_left(SeatId{index}))
      submitted.insert(submitted.begin(), {SeatId{index}, {.kind = Command::Kind::Leave}});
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

Match::Match(Setup setup) {
  check_seats(*setup.preset, setup.seats.size());
  state_ = std::make_unique<State>(std::move(setup));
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
  if (state_->story) return !state_->story->has_left(seat);
  return world().bodies[world().players[seat].body].is_alive();
}

bool Match::can_act(SeatId seat) const { return sim::can_act(world(), seat); }
std::uint64_t Match::actions() const { return state_->earlier_actions + world().actions; }
std::uint64_t Match::hash() const { return hash_of(world()); }

Outcome Match::outcome() const {
  Outcome outcome = outcome_of(world());
  outcome.story_level = story().level;
  outcome.story_attempts = state_->story ? state_->story->attempts_in_all() : 0;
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

StoryProgress Match::story() const { return state_->progress(); }
const Setup& Match::setup() const { return state_->setup; }
const World& Match::world() const { return state_->level->world(); }
const ai::Brains& Match::brains() const { return state_->level->brains(); }

}  // namespace slime::match
