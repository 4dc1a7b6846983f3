#include "server/content/finish.hpp"

#include <fmt/format.h>

#include "common/input_error.hpp"
#include "server/content/maps/drawn.hpp"
#include "server/content/maps/generator.hpp"

namespace slime::content {
namespace {

constexpr int kFewestInBattle = 2;

// Where the first of those keys that the user gave was given.
std::string origin_of(const Draft& draft, std::initializer_list<std::string> keys) {
  for (const std::string& key : keys) {
    if (draft.origins.contains(key)) return draft.origins.at(key);
  }
  return draft.name;
}

void check_counts(const Draft& draft) {
  const sim::Rules& rules = draft.rules;
  if (rules.hearts > rules.max_hearts) {
    throw InputError(fmt::format("{}: 'hearts' is {}, which is more than 'max_hearts', {}. Raise both.",
                                 origin_of(draft, {"hearts", "max_hearts"}), rules.hearts, rules.max_hearts));
  }
  if (!rules.story.enabled && rules.contestants < kFewestInBattle) {
    throw InputError(
        fmt::format("{}: 'contestants' must be at least 2 in a battle.", origin_of(draft, {"contestants"})));
  }
}

void check_posts(const Draft& draft, const sim::Layout* layout) {
  for (const sim::Species& species : draft.rules.species) {
    const std::string key = "species." + species.name + ".posts";
    for (const sim::Point post : species.posts) {
      if (layout != nullptr && layout->tiles.bounds().contains(post) && is_solid(layout->tiles[post].ground)) continue;
      throw InputError(fmt::format("{}: '{}' has {}, {}, which is not solid ground on a drawn map.",
                                   origin_of(draft, {key}), key, post.x, post.y));
    }
  }
}

int fit_generated_map(const Draft& draft) {
  const int capacity = generated_capacity(draft.map);
  if (draft.rules.contestants > capacity && !draft.rules.story.enabled) {
    throw InputError(fmt::format("{}: 'contestants' is {}, but a map of that 'map.width' and 'map.height' holds {}.",
                                 origin_of(draft, {"contestants", "map size"}), draft.rules.contestants, capacity));
  }
  return capacity;
}

int fit_drawn_map(Draft& draft, DrawnMap& map) {
  const sim::Layout& layout = map.layout;
  sim::Rules& rules = draft.rules;
  const int capacity =
      std::min<int>(std::ssize(layout.spawns.empty() ? layout.spots : layout.spawns), sim::kMaxContestants);
  const std::string room = fmt::format("{}has {} {} spawn{}", map.origin, layout.spawns.empty() ? "room for" : "only",
                                       capacity, capacity == 1 ? "" : "s");
  if (rules.story.enabled) {
    if (!layout.shrine || layout.spawns.empty())
      throw InputError(map.origin + "needs a shrine, X, and a spawn, S, for a story.");
  } else if (capacity < kFewestInBattle) {
    throw InputError(room + ", but a battle needs 2.");
  } else if (capacity < rules.contestants && draft.origins.contains("contestants")) {
    throw InputError(
        fmt::format("{}, but 'contestants' is {} ({}).", room, rules.contestants, draft.origins.at("contestants")));
  } else if (capacity < rules.contestants) {
    map.repairs.push_back(fmt::format("{}, so a match has {} contestants, not {}.", room, capacity, rules.contestants));
    rules.contestants = capacity;
  }
  return capacity;
}

}  // namespace

std::shared_ptr<const Preset> finish_preset(Draft draft) {
  check_counts(draft);
  auto preset = std::make_shared<Preset>();
  if (draft.map.is_drawn()) {
    DrawnMap map = read_drawn_map(draft.map);
    preset->max_players = fit_drawn_map(draft, map);
    preset->repairs = std::move(map.repairs);
    preset->drawn_layout = std::make_shared<sim::Layout>(std::move(map.layout));
  } else {
    preset->max_players = fit_generated_map(draft);
  }
  check_posts(draft, preset->drawn_layout.get());
  const sim::StoryRules& story = draft.rules.story;
  if (story.enabled) preset->max_players = std::min(preset->max_players, story.max_players);
  preset->name = std::move(draft.name);
  preset->contestants = story.enabled ? 1 : draft.rules.contestants;
  preset->rules = std::make_shared<sim::Rules>(std::move(draft.rules));
  preset->map = std::make_shared<MapSource>(std::move(draft.map));
  return preset;
}

}  // namespace slime::content
