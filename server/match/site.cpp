#include "server/match/site.hpp"

#include "server/content/maps/generator.hpp"
#include "server/content/preset.hpp"

namespace slime::match {

using namespace sim;

namespace {

Cast cast_of(const Setup& setup, int story_level) {
  const content::Preset& preset = *setup.preset;
  const int players = static_cast<int>(setup.seats.size());
  Cast cast{players, std::max(players, preset.contestants)};
  if (story_level > 0 && !preset.drawn_layout) cast.story_animal = preset.rules->story.levels[story_level - 1].animal;
  return cast;
}

std::shared_ptr<const Layout> layout_of(const Setup& setup, int story_level, const Cast& cast) {
  const content::Preset& preset = *setup.preset;
  if (preset.drawn_layout) return preset.drawn_layout;
  const Theme theme = story_level > 0 ? preset.rules->story.levels[story_level - 1].theme : preset.map->theme;
  auto layout = std::make_shared<Layout>(
      content::generate_layout(*preset.map, theme, cast.contestants, derive(setup.seed, Stream::Level, story_level)));
  if (story_level > 0) content::add_pilgrimage(*layout, cast.players);
  return layout;
}

}  // namespace

Site make_site(const Setup& setup, int story_level) {
  const Rules& rules = *setup.preset->rules;
  const Cast cast = cast_of(setup, story_level);
  Site site{{layout_of(setup, story_level, cast), rules.terrain.slide_tiles}, cast};
  if (cast.story_animal && rules.story.animals_per_level > 0)
    site.hazards.prepare_for(rules.species[*cast.story_animal], site.terrain);
  return site;
}

}  // namespace slime::match
