#include "tests/fuzz/targets/play.hpp"

#include <fmt/format.h>

#include <fstream>
#include <sstream>

#include "proto/codec/mirror.hpp"
#include "server/bots/built_in.hpp"
#include "server/content/maps/map_source.hpp"
#include "server/match/announcements.hpp"
#include "server/match/broadcast.hpp"
#include "server/match/recorder.hpp"
#include "server/match/verify.hpp"
#include "server/sim/layout.hpp"
#include "tests/fuzz/targets/target.hpp"
#include "tests/match/monkey.hpp"
#include "tests/support/scratch_folder.hpp"

namespace slime::fuzz {
namespace {

constexpr int kSmallContestants = 40;
constexpr int kSmallSide = 64;
constexpr int kPlayedTicks = 300;
constexpr int kTicksBetweenComparisons = 25;

// The first seat takes random commands, and so do the others, beside their bots' own.
std::vector<match::Seat> draw_seats(const content::Preset& preset, sim::Dice& dice) {
  const std::vector<std::string> names = bots::built_in_bots();
  std::vector<match::Seat> seats{{"Ann"}};
  for (int count = std::min(dice.between(1, 6), preset.max_players); std::ssize(seats) < count;) {
    seats.push_back({"Bot", names[dice.below(names.size())]});
  }
  return seats;
}

struct Onlooker {
  match::Viewer viewer;
  codec::Mirror mirror;
  std::vector<v1::ServerMessage> messages;

  void receive(match::Broadcast& broadcast) {
    std::string bytes;
    broadcast.write(viewer, bytes);
    for (v1::ServerMessage& message : read_frames<v1::ServerMessage>(bytes)) {
      mirror.apply(messages.emplace_back(std::move(message)));
    }
  }

  void compare(match::Broadcast& broadcast) {
    v1::Snapshot truth;
    broadcast.view(viewer, truth);
    truth.clear_events();
    truth.set_tick(mirror.tick());  // A quiet tick has no delta.
    hold(mirror.keyframe().SerializeAsString() == truth.SerializeAsString(), "a mirror equals the server's view");
  }
};

void check_replay(const std::vector<codec::ReplayFrame>& frames, bool is_over) {
  std::string bytes;
  for (const codec::ReplayFrame& frame : frames) codec::append_packed(frame, bytes);
  try {
    match::verify_replay(open_replay_bytes(bytes));
  } catch (const codec::BadReplay& error) {
    hold(!is_over && std::string_view(error.what()).starts_with("The replay is incomplete."), error.what());
  }
}

}  // namespace

bool is_small(const content::Preset& preset) {
  if (preset.contestants > kSmallContestants) return false;
  if (preset.drawn_layout) {
    const sim::Rect bounds = preset.drawn_layout->tiles.bounds();
    return bounds.width() * bounds.height() <= kSmallSide * kSmallSide;
  }
  return std::max(preset.map->width, preset.map->height) <= kSmallSide &&
         preset.contestants * preset.map->tiles_per_contestant <= kSmallSide * kSmallSide;
}

Played play_checked(std::shared_ptr<const content::Preset> preset, std::uint64_t seed) {
  sim::Dice dice(seed);
  std::vector<match::Seat> seats = draw_seats(*preset, dice);
  match::Match match({std::move(preset), {0, seed}, std::move(seats)});
  match::Broadcast broadcast(match);
  match::Recorder recorder(match, broadcast);
  std::array<Onlooker, 2> onlookers{{{match::Viewer::seated(sim::SeatId{0})}, {match::Viewer::spectator()}}};
  while (!match.is_over() && match.now() < kPlayedTicks) {
    testing::monkey_around(match, dice);
    match.tick();
    recorder.record_tick();
    for (Onlooker& onlooker : onlookers) {
      onlooker.receive(broadcast);
      if (match.now() % kTicksBetweenComparisons == 0) onlooker.compare(broadcast);
    }
  }
  recorder.flush();
  Played played{std::move(onlookers[0].messages), recorder.take_frames()};
  if (match.is_over()) match::fill_results(match, *played.messages.emplace_back().mutable_results());
  check_replay(played.replay, match.is_over());
  return played;
}

std::vector<std::string> small_presets() {
  constexpr std::string_view kHasty =
      "grace_ticks = 5\nduels.round_ticks = 4\nstorm.delay_seconds = 1\nstorm.stage_seconds = 1\n";
  constexpr std::array<std::array<std::string_view, 3>, 8> kPlaces{{{"meadow", "frog", "guardian"},
                                                                    {"earth", "spider", "beetle"},
                                                                    {"fire", "ant", "rat"},
                                                                    {"ice", "penguin", "bat"},
                                                                    {"air", "goat", "frog"},
                                                                    {"dungeon", "ghoul", "rat"},
                                                                    {"mansion", "warden", "ghoul"},
                                                                    {"siege", "gremlin", "goat"}}};
  std::vector<std::string> presets{
      "contestants = 1\nstory.enabled = true\nstorm.enabled = false\nmap.width = 12\nmap.height = 16\n"
      "story.levels = ['earth spider', 'air goat']\nstory.animals_per_level = 3\nstory.level_seconds = 2\n"
      "story.attempts = 2\nstory.pause_ticks = 2\n"};
  for (const auto& [theme, first, second] : kPlaces) {
    presets.push_back(
        fmt::format("contestants = 8\n{}map.theme = '{}'\nspecies.{}.per_hundred = 40\n"
                    "species.{}.per_hundred = 20\n",
                    kHasty, theme, first, second));
  }
  return presets;
}

std::vector<Played> play_brief_matches() {
  std::vector<Played> matches;
  for (const std::string& toml : small_presets()) {
    const auto preset = content::preset_from_toml("time_limit_seconds = 2\nhearts = 1\n" + toml, "a seed");
    matches.push_back(play_checked(preset, matches.size()));
  }
  return matches;
}

codec::ReplayFile open_replay_bytes(const std::string& bytes) {
  return codec::ReplayFile(std::make_unique<std::istringstream>(bytes));
}

std::filesystem::path save_scratch(std::string_view name, std::string_view bytes) {
  static const ScratchFolder kFolder;
  std::ofstream(kFolder.path() / name, std::ios::binary) << bytes;
  return kFolder.path() / name;
}

}  // namespace slime::fuzz
