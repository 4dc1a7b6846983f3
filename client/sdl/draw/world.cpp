#include "client/sdl/draw/world.hpp"

#include "client/sdl/draw/effects.hpp"
#include "client/sdl/draw/figure.hpp"
#include "client/sdl/draw/land.hpp"
#include "client/sdl/draw/overlay.hpp"
#include "client/sdl/draw/signs.hpp"
#include "client/sdl/draw/weather.hpp"

namespace slime::client {
namespace {

Point shake_of(const Scene& scene, double now) {
  constexpr double kShakeSeconds = 0.3;
  const double strength = 4 * (1 - progress(now - scene.shaken_at(), kShakeSeconds));
  return {rounded(strength * std::sin(now * 90)), rounded(strength * std::cos(now * 70) / 2)};
}

void draw_target(const View& view, Point tile) {
  if (view.scene.mirror().tiles().at(tile.x, tile.y).ground == v1::Map::WALL) return;
  const Rect area = view.top_of(tile).inset(2);
  const auto is_at_an_end = [](int along, int length) { return along < 3 || along >= length - 3; };
  view.image.shade(area, [&](int x, int y, Color below) {
    const bool is_corner = is_at_an_end(x - area.x, area.w) && is_at_an_end(y - area.y, area.h);
    return is_corner && !area.inset(1).contains({x, y}) ? mix(below, view.theme.name == "ice" ? kInk : kWhite, 150)
                                                        : below;
  });
}

void light_duel(const View& view, const Duel& duel) {
  const double fading = duel.ended_at ? progress(*duel.ended_at + kDuelLingerSeconds - view.now, 0.5) : 1;
  const Point to_foe = tile_of(duel.foe) - tile_of(duel.own);
  const Point shift = steps_between(to_foe, {}) == 1 ? to_foe * kTilePixels / 2 : Point{};
  draw_spotlight(view.image, view.middle_of(view.camera) + shift,
                 rounded(120 * fading * progress(view.now - duel.started_at, 0.2)));
}

// A row of land at a time, each with the stains and bodies that are on it.
void draw_rows(const View& view, const Land& land, const std::vector<Figure>& figures,
               const std::vector<const Effect*>& effects) {
  auto figure = figures.begin();
  for (int row = land.tiles().y; row < land.tiles().bottom(); ++row) {
    land.draw_ground(row);
    for (const Effect* effect : effects) {
      if (rounded(effect->at.y) == row) draw_stain(view, *effect);
    }
    land.draw_fixtures(row);
    for (; figure != figures.end() && figure->row() <= row; ++figure) draw_figure(view, *figure);
  }
}

}  // namespace

void draw_world(const Pen& pen, const Scene& scene, const Shot& shot) {
  const Point shake = shot.may_shake ? shake_of(scene, pen.now) : Point{};
  const View view{pen, scene, theme_named(scene.mirror().match().map().theme()), shot.camera,
                  project(shot.camera) - pen.image.size() / 2 + shake};
  const Land land(view);
  const std::vector<Figure> figures = figures_in(view, land.tiles());
  std::vector<const Effect*> effects;
  for (const Effect& effect : scene.effects()) {
    if (pen.now < effect.started_at + kEffectSeconds && view.shows(effect.at)) effects.push_back(&effect);
  }

  draw_rows(view, land, figures, effects);
  if (shot.target) draw_target(view, *shot.target);
  for (const Figure& figure : figures) draw_moves(view, figure);
  for (const Figure& figure : figures) draw_ghost(view, figure);
  land.draw_lights();
  draw_sky(view, land.tiles());
  for (const Effect* effect : effects) draw_effect(view, *effect);
  if (shot.overlay_at) return draw_overlay(view, figures, *shot.overlay_at);
  draw_signs(view, figures);
  if (const Duel* duel = scene.duel(pen.now); duel != nullptr && shot.lights_duels) light_duel(view, *duel);
}

}  // namespace slime::client
