#include "server/content/schema.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/words.hpp"
#include "server/content/maps/generator.hpp"

namespace slime::content {
namespace {

constexpr std::size_t kMaxNameBytes = 32;
constexpr Range kDistance{0, sim::kUnlimitedRange, "unlimited", sim::kUnlimitedRange};
constexpr Range kDelay{1, 1200};
constexpr Range kSeconds{1, 86'400};
constexpr Range kPercent{0, 100};
constexpr Range kPoints{0, 1000};
constexpr Range kMapSide{kMinGeneratedSide, sim::kMaxSide, "auto", sim::kAuto};

void describe_basics(Fields& f, sim::Rules& rules) {
  f.integer({"contestants", "Players and wild slimes in a match. It grows to seat more players."}, rules.contestants,
            {1, sim::kMaxContestants});
  f.integer({"notice_range", "Steps within which a Random slime drifts toward its quarry."}, rules.notice_range,
            kDistance);
  f.integer({"toward_range", "Steps within which a still player calls wild slimes."}, rules.toward_range, kDistance);
  f.integer({"toward_after_ticks", "How long a player sits still before it calls them. A second is 20 ticks."},
            rules.toward_after_ticks, kDelay);
  f.integer({"time_limit_seconds", "When the final pairing starts, unless the last ring brings it sooner."},
            rules.time_limit_seconds, kSeconds);
  f.integer({"heart_points", "Points of health in a heart."}, rules.heart_points, {1, 100});
  f.integer({"hearts", "Hearts at the start."}, rules.hearts, {1, 100});
  f.integer({"max_hearts", "The most hearts that winning duels can bring."}, rules.max_hearts, {1, 100});
  f.integer({"grace_ticks", "At the start, nobody duels or builds for this long."}, rules.grace_ticks, kDelay);
  f.flag({"guardians", "Whether each player has a guardian. In a story they always do."}, rules.guardians);
}

void describe_slime(Fields& f, sim::Species& slime) {
  f.integer({"step_ticks", "The time of a step."}, slime.step_ticks, {1, sim::kMaxStepTicks});
  f.integer({"mass", "A body pushes those that weigh less."}, slime.mass, {1, 10'000});
}

void describe_tables(Fields& f, std::vector<sim::AttackTable>& tables) {
  std::vector<std::vector<int>> rows;
  rows.reserve(tables.size());
  for (const sim::AttackTable& table : tables) rows.emplace_back(table.begin(), table.end());
  f.rows({"tables", "The attack tables that wild slimes are dealt: weights of rock, paper and scissors."}, rows,
         {0, 100}, {3, 3}, {1, 32});
  tables.clear();
  for (const std::vector<int>& row : rows) {
    if (row[0] + row[1] + row[2] == 0) f.reject("tables", "has a table whose weights are all 0");
    tables.push_back({row[0], row[1], row[2]});
  }
}

void describe_duels(Fields& f, sim::DuelRules& duels) {
  f.flag({"enabled", "Whether contestants that meet duel. The final pairing happens either way."}, duels.enabled);
  f.integer({"round_ticks", "The time of a round."}, duels.round_ticks, {2, 1200});
  f.integer({"fight_percent", "The odds that two adjacent wild slimes fight."}, duels.fight_percent, kPercent);
  f.integer({"reroll_ticks", "How often they roll again while they stay adjacent."}, duels.reroll_ticks, kDelay);
  f.integer({"coin_from_tie", "From this tie of a duel on, a coin decides each tie."}, duels.coin_from_tie, {1, 100});
  f.integer({"grace_ticks", "The winner's grace."}, duels.grace_ticks, kDelay);
  f.integer({"warm_up_throws", "Throws that a wild slime shows at the start."}, duels.warm_up_throws, {0, 8});
  describe_tables(f, duels.tables);
}

void describe_storm(Fields& f, sim::StormRules& storm) {
  f.flag({"enabled", "Whether there is a storm."}, storm.enabled);
  f.integer({"delay_seconds", "When the ring starts to close."}, storm.delay_seconds, {0, kSeconds.most});
  f.integer({"stage_seconds", "From the start of one stage to the next. Left to itself, it follows the map's size."},
            storm.stage_seconds, {1, kSeconds.most, "auto", sim::kAuto});
  f.integer({"closing_percent", "The part of a stage in which the ring moves."}, storm.closing_percent, {1, 100});
  f.integers({"radius_percents", "The radius of each ring before the last, as a percentage of the map's side."},
             storm.radius_percents, {1, 100}, {0, 15});
  if (!std::ranges::is_sorted(storm.radius_percents, std::greater())) f.reject("radius_percents", "must not rise");
  f.integer({"last_radius", "The radius of the last ring, in tiles."}, storm.last_radius, {1, sim::kMaxSide});
  f.integers({"damage", "Points lost each second outside the ring, by stage."}, storm.damage, kPoints, {1, 16});
  f.integer({"last_ring_seconds", "From the last ring to the final pairing."}, storm.last_ring_seconds, kSeconds);
}

void describe_showdown(Fields& f, sim::ShowdownRules& showdown) {
  f.flag({"enabled", "Whether there is a showdown. It also starts at the last ring."}, showdown.enabled);
  f.integer({"contestants", "It starts when this many are left."}, showdown.contestants, {0, sim::kMaxContestants});
}

void describe_terrain(Fields& f, sim::TerrainRules& terrain) {
  f.integer({"burn_damage", "Points lost on entering magma, and again while on it."}, terrain.burn_damage, kPoints);
  f.integer({"burn_ticks", "How often it burns again."}, terrain.burn_ticks, kDelay);
  f.integer({"slide_tiles", "The furthest that a body slides on ice."}, terrain.slide_tiles, {0, 32});
  f.integer({"slide_ticks", "The time of each tile of a slide."}, terrain.slide_ticks, {1, sim::kMaxStepTicks});
}

void describe_material(Fields& f, const std::string& name, std::vector<sim::Material>& materials,
                       const std::vector<std::string>& known) {
  auto material = std::ranges::find(materials, name, &sim::Material::name);
  if (material == materials.end()) {
    if (!f.gives("durability"))
      f.reject("", "is a new material, so it needs a durability." + did_you_mean(name, known));
    if (!is_plain_name(name)) f.reject("", "must be named with up to 32 letters, digits and underscores");
    if (materials.size() == sim::kMaxMaterials)
      f.reject("", fmt::format("is past the limit of {} materials", sim::kMaxMaterials));
    material = materials.insert(material, {name});
  }
  f.integer({"durability", "Blows that break one block."}, material->durability, {1, 1000});
  f.integer({"at_start", "Blocks that a player starts with."}, material->at_start, {0, 1000});
  f.integer({"crate_odds", "Its weight in the draw for what a crate holds."}, material->crate_odds, kPercent);
}

void describe_building(Fields& f, sim::BuildingRules& building) {
  f.flag({"enabled", "Whether there are blocks and crates."}, building.enabled);
  f.integer({"action_ticks", "The time of a player's build or strike."}, building.action_ticks,
            {1, sim::kMaxStepTicks});
  f.integer({"max_carried", "The most blocks of each material that a slime carries."}, building.max_carried, {1, 1000});
  f.integer({"crates_per_hundred", "Crates for each hundred contestants, unless the map draws its own."},
            building.crates_per_hundred, {0, 1000});
  f.integer({"crate_blocks", "Blocks in a crate."}, building.crate_blocks, {1, 1000});
  std::vector<std::string> names;
  std::ranges::transform(building.materials, std::back_inserter(names), &sim::Material::name);
  f.named_sections({"materials", "What blocks are made of."}, names, [&](const std::string& name, Fields& fields) {
    describe_material(fields, name, building.materials, names);
  });
}

void describe_map(Fields& f, MapSource& map) {
  f.choice({"theme", "The look of the place, and what the generator builds."}, map.theme, sim::kThemeNames);
  f.integer({"width", "Of a generated map. Left to itself, it follows the number of contestants."}, map.width,
            kMapSide);
  f.integer({"height", "Likewise."}, map.height, kMapSide);
  f.integer({"tiles_per_contestant", "The room that each gets then."}, map.tiles_per_contestant,
            {kMinTilesPerContestant + 4, 10'000});
  f.integer({"obstacle_percent", "Of the places for a column or a short wall, how many get one."}, map.obstacle_percent,
            kPercent);
  f.integer({"hazard_percent", "About how much of the ground is the theme's hazard."}, map.hazard_percent, {0, 30});
  if (f.gives("ground")) map.heights = map.walls = {}, map.routes.clear();  // They belonged to the old ground.
  f.drawing({"ground",
             "A drawn map, in place of the generator: . floor, # wall, * ice, ^ magma, ~ ocean, % cloud, S spawn, "
             "C crate, X shrine."},
            map.ground);
  f.drawing({"heights", "The same tiles again, with digits for heights."}, map.heights);
  f.drawing({"walls", "The same tiles again, with thin walls: | on the west edge, _ on the south, L on both."},
            map.walls);
  f.rows({"routes", "Patrol routes on a drawn map. Each is a loop of stops: x, y, x, y..."}, map.routes,
         {0, sim::kMaxSide - 1}, {2, 128}, {0, 1000});
  if (f.gives("routes")) map.routes_origin = f.origin("routes");
  for (const std::string_view key : {"heights", "walls", "routes"}) {
    const bool is_used = !map.heights.text.empty() || !map.walls.text.empty() || !map.routes.empty();
    if (f.gives(key) && is_used && !map.is_drawn()) f.reject(key, "needs a drawn 'map.ground'");
  }
}

std::size_t index_of_word(Fields& f, std::string_view word, const std::vector<std::string>& valid) {
  const auto found = std::ranges::find(valid, plain_word(word));
  if (found == valid.end())
    f.reject("levels", fmt::format("names {}, which is unknown.{}", in_quotes(word), did_you_mean(word, valid)));
  return found - valid.begin();
}

void describe_levels(Fields& f, sim::Rules& rules) {
  std::vector<std::string> levels;
  levels.reserve(rules.story.levels.size());
  for (const sim::StoryLevel& level : rules.story.levels) {
    levels.push_back(
        fmt::format("{} {}", sim::kThemeNames[sim::number(level.theme)], rules.species[level.animal].name));
  }
  f.texts({"levels", "Each level's theme and animal."}, levels, {1, 32});
  const std::vector<std::string> themes(sim::kThemeNames.begin(), sim::kThemeNames.end());
  std::vector<std::string> species;
  std::ranges::transform(rules.species, std::back_inserter(species), &sim::Species::name);
  rules.story.levels.clear();
  for (const std::string& level : levels) {
    const std::vector<std::string_view> words = split(trimmed(level), ' ');
    if (words.size() != 2) f.reject("levels", "needs a theme and an animal in each entry, as in \"earth spider\"");
    const std::size_t animal = index_of_word(f, words[1], species);
    if (animal < sim::kFirstCreatureSpecies) f.reject("levels", "needs creatures as its animals");
    rules.story.levels.push_back(
        {static_cast<sim::Theme>(index_of_word(f, words[0], themes)), static_cast<std::uint8_t>(animal)});
  }
}

void describe_story(Fields& f, sim::Rules& rules) {
  sim::StoryRules& story = rules.story;
  f.flag({"enabled", "Whether the players cross levels together, in place of a battle."}, story.enabled);
  f.integer({"max_players", "The largest party."}, story.max_players, {1, 6});
  describe_levels(f, rules);
  f.integer({"animals_per_level", "How many of its animal a level has."}, story.animals_per_level, {0, 1000});
  f.integer({"level_seconds", "A level's time limit. Players are never told it."}, story.level_seconds, kSeconds);
  f.integer({"attempts", "Tries at a level before the story is lost."}, story.attempts, {1, 1000});
  f.integer({"pause_ticks", "Between the end of a level and the next try or level."}, story.pause_ticks, kDelay);
}

}  // namespace

bool is_plain_name(std::string_view name) {
  return !name.empty() && name.size() <= kMaxNameBytes &&
         name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string_view::npos;
}

void describe_preset(Fields& f, Draft& draft) {
  sim::Rules& rules = draft.rules;
  f.text({"name", "What lobbies and results call it."}, draft.name);
  if (f.gives("name") && (draft.name.empty() || !is_quotable(draft.name))) {
    f.reject("name", "must be 1 to 80 bytes of printable text");
  }
  describe_basics(f, rules);
  for (const char* key : {"contestants", "hearts", "max_hearts"}) {
    if (f.gives(key)) draft.origins[key] = f.origin(key);
  }
  f.section({"player", "A slime with a seat."},
            [&](Fields& s) { describe_slime(s, rules.species[sim::kPlayerSpecies]); });
  f.section({"wild", "The server's slimes."}, [&](Fields& s) { describe_slime(s, rules.species[sim::kWildSpecies]); });
  f.section({"duels", "Rock, paper, scissors."}, [&](Fields& s) { describe_duels(s, rules.duels); });
  f.section({"storm", "The shrinking ring."}, [&](Fields& s) { describe_storm(s, rules.storm); });
  f.section({"showdown", "The end game, in which every meeting is a duel."},
            [&](Fields& s) { describe_showdown(s, rules.showdown); });
  f.section({"map", "The arena."}, [&](Fields& s) {
    describe_map(s, draft.map);
    for (const char* key : {"width", "height"}) {
      if (s.gives(key)) draft.origins["map size"] = s.origin(key);
    }
  });
  f.section({"terrain", "Magma and ice."}, [&](Fields& s) { describe_terrain(s, rules.terrain); });
  f.section({"building", "Blocks and crates."}, [&](Fields& s) { describe_building(s, rules.building); });
  describe_species(f, draft);
  f.section({"story", "Story mode."}, [&](Fields& s) { describe_story(s, rules); });
}

}  // namespace slime::content
