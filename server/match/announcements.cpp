#include "server/match/announcements.hpp"

#include "proto/codec/tile_map.hpp"
#include "server/content/preset.hpp"
#include "server/match/broadcast.hpp"
#include "server/match/wire.hpp"

namespace slime::match {

using namespace sim;

namespace {

constexpr int kListedContestants = 10;
constexpr int kListedPlayers = 100;

void fill_public_rules(const World& world, v1::PublicRules& out) {
  const Rules& rules = *world.rules;
  for (const Species& species : rules.species) {
    v1::Species& row = *out.add_species();
    row.set_name(species.name);
    row.set_role(static_cast<v1::Species::Role>(species.role));
    row.set_look(species.look);
    row.set_step_ticks(species.step_ticks);
    for (const Point move : species.moves) to_wire(move, *row.add_moves());
  }
  for (std::size_t i = 0; rules.building.enabled && i < rules.building.materials.size(); ++i) {
    v1::Material& row = *out.add_materials();
    row.set_name(rules.building.materials[i].name);
    row.set_durability(rules.building.materials[i].durability);
  }
  for (const AttackTable& table : rules.duels.tables) to_wire(table, *out.add_tables());
  out.set_heart_points(rules.heart_points);
  out.set_round_ticks(rules.duels.round_ticks);
  if (rules.story.enabled) return;
  out.set_toward_after_ticks(rules.toward_after_ticks);
  out.set_toward_range(rules.toward_range);
  out.set_time_limit_tick(world.time_limit_at);
}

void fill_map(const World& world, v1::Map& out) {
  const Layout& layout = world.terrain.layout();
  out.set_width(layout.tiles.width());
  out.set_height(layout.tiles.height());
  out.set_theme(std::string(kThemeNames[number(layout.theme)]));
  if (layout.shrine && world.rules->story.enabled) to_wire(*layout.shrine, *out.mutable_shrine());
  for (int y = 0; y < layout.tiles.height(); ++y) {
    const Tile* const row_end = &layout.tiles[Point(layout.tiles.width(), y)];
    for (const Tile* tile = &layout.tiles[Point(0, y)]; tile != row_end;) {
      const Tile* const run_end = std::find_if(tile, row_end, [&](const Tile& other) { return other != *tile; });
      codec::append_tiles({.ground = static_cast<v1::Map::Ground>(tile->ground),
                           .height = tile->height,
                           .north_wall = has(tile->thin_walls, Way::North),
                           .west_wall = has(tile->thin_walls, Way::West)},
                          static_cast<int>(run_end - tile), out);
      tile = run_end;
    }
  }
}

}  // namespace

void fill_match_start(const Match& match, v1::MatchStart& start) {
  const World& world = match.world();
  const Setup& setup = match.setup();
  start.set_preset(setup.preset->name);
  fill_public_rules(world, *start.mutable_rules());
  fill_map(world, *start.mutable_map());
  for (std::size_t seat = 0; seat < setup.seats.size(); ++seat) {
    v1::Player& player = *start.add_players();
    player.set_body(number(world.players.rows[seat].body));
    player.set_name(setup.seats[seat].name);
  }
  start.set_contestants(std::max<std::size_t>(setup.preset->contestants, setup.seats.size()));
  if (const StoryProgress story = match.story(); story.level > 0) {
    start.mutable_level()->set_number(story.level);
    start.mutable_level()->set_count(story.levels);
    start.mutable_level()->set_attempt(story.attempt);
  }
}

std::string first_reach_masks(const World& world) {
  const Terrain bare(world.terrain.shared_layout(), 0);
  std::string masks;
  for_each_tile(bare.bounds(), [&](Point at) { masks.push_back(static_cast<char>(bare[at].reach)); });
  return masks;
}

void fill_results(const Match& match, v1::Results& results) {
  const Outcome outcome = match.outcome();
  results.set_ending(static_cast<v1::Results::Ending>(outcome.ending));
  results.set_contestants(outcome.finishers.size());
  results.set_ticks(outcome.ticks);
  for (const Finisher& finisher : outcome.finishers) {
    if (results.placings_size() >= kListedContestants + (finisher.seat ? kListedPlayers : 0)) continue;
    v1::Placing& placing = *results.add_placings();
    placing.set_place(finisher.place);
    placing.set_body(number(finisher.body));
    if (finisher.seat) placing.set_name(match.setup().seats[number(*finisher.seat)].name);
    placing.set_duels_won(finisher.duels_won);
    placing.set_survived_ticks(finisher.survived_ticks);
    placing.set_cause(static_cast<v1::Cause>(finisher.cause));
  }
}

}  // namespace slime::match
