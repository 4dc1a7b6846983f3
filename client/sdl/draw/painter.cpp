#include "client/sdl/draw/painter.hpp"

#include <fmt/format.h>

#include "client/sdl/draw/duel.hpp"
#include "client/sdl/draw/hud.hpp"
#include "client/sdl/draw/lobby.hpp"
#include "client/sdl/draw/player_hud.hpp"
#include "client/sdl/draw/results.hpp"
#include "client/sdl/draw/title.hpp"
#include "client/sdl/draw/widgets.hpp"
#include "client/sdl/draw/world.hpp"
#include "client/sdl/logic/layout.hpp"
#include "common/program.hpp"

namespace slime::client {
namespace {

void dim(Image& image) { image.fill(image.bounds(), with_alpha(kInk, 130)); }

void draw_waiting_slimes(const Pen& pen, Point middle) {
  for (int i = 0; i < 3; ++i) {
    draw_bouncing_slime(pen.image, {.size = {27, 21}, .color = slime_color(i + 1)}, middle + Point{(i - 1) * 36, 0},
                        pen.now * 1.5 + 1 - i / 4.);
  }
}

void draw_reconnecting(const Pen& pen) {
  dim(pen.image);
  const Page notice{.panel = centred(pen.image.size(), 320, 104),
                    .title = "Reconnecting",
                    .message = "The line dropped. Your slime waits for you."};
  draw_page_frame(pen, notice);
  draw_waiting_slimes(pen, notice.panel.centre() + Point{0, 36});
}

// What a page holds beside its words and widgets.
void draw_contents(const Pen& pen, const App& app, const Page& page) {
  const Rect panel = page.panel;
  if (page.screen == Screen::Connecting) draw_waiting_slimes(pen, panel.centre() + Point{0, 22});
  if (page.screen == Screen::Lobby) draw_lobby(pen, *app.session(), panel);
  if (page.screen == Screen::Results) draw_results(pen, *app.session(), panel);
  if (app.shows_defeat() && panel.w > 0)
    draw_beaten_by(pen, app.session()->scene(), {panel.x + 14, panel.y + 54, panel.w - 28, 96});
}

std::string replay_caption(const Playback& playback) {
  std::string caption = fmt::format("Tick {}   Speed x{}", playback.tick(), playback.speed());
  if (!playback.is_complete()) caption += "   This replay is incomplete";
  if (playback.results() && playback.results()->ending() == v1::Results::WON &&
      !playback.results()->placings().empty()) {
    caption += fmt::format("   {} wins", playback.scene().name_of(playback.results()->placings(0).body()));
  }
  return caption;
}

}  // namespace

const Image& Painter::draw(const App& app, const Page& page) {
  if (canvas_.size() != app.canvas()) canvas_ = Image(app.canvas(), kInk);
  const Pen pen{canvas_, font_, app.now()};
  const Session* session = app.session();
  if (app.playback() != nullptr && app.playback()->scene().mirror().has_view()) {
    draw_replay(app, *app.playback());
  } else if (session != nullptr && session->stage() >= Session::Stage::Match && session->scene().mirror().has_view()) {
    draw_match(pen, app, page);
  } else {
    draw_title(pen, page);
  }
  if (page.panel.w > 0) dim(canvas_);
  draw_page_frame(pen, page);
  draw_contents(pen, app, page);
  draw_widgets(pen, app, page);
  if (session != nullptr && session->line().state() == Line::State::Resuming && page.screen != Screen::Leaving)
    draw_reconnecting(pen);
  return canvas_;
}

void Painter::draw_title(const Pen& pen, const Page& page) {
  if (backdrop_.size() != canvas_.size()) backdrop_ = paint_title_backdrop(canvas_.size());
  canvas_ = backdrop_;
  if (page.screen != Screen::Menu) return;
  const Point middle = canvas_.size() / 2;
  draw_logo(pen, middle - Point{0, 150});
  pen.text("Rock. Paper. Scissors. Last slime standing.", middle - Point{0, 27},
           {.align = Align::Centre, .outlined = true});
  pen.text(version(), canvas_.size() - Point{5, 11}, {.color = kGrey, .align = Align::Right});
}

void Painter::draw_facts(const Pen& pen, const Scene& scene, Spot camera) {
  const Rect map = minimap_.draw(pen, scene, camera, {canvas_.width() - 7, 7});
  draw_match_facts(pen, scene, map.bottom() + 8);
}

void Painter::draw_match(const Pen& pen, const App& app, const Page& page) {
  const Scene& scene = app.session()->scene();
  const Spot camera = scene.camera(pen.now);
  draw_world(pen, scene,
             {.camera = camera, .may_shake = app.settings().screen_shake, .target = app.session()->target()});
  if (page.panel.w > 0) return;
  draw_facts(pen, scene, camera);
  draw_session_facts(pen, app);
  if (scene.own_body() == nullptr && !page.widgets.empty()) draw_watch_bar(pen);
  if (const Duel* duel = scene.duel(pen.now)) {
    draw_duel(pen, scene, *duel, duel->own.id() == scene.mirror().self().body() ? &app : nullptr);
  }
}

void Painter::draw_replay(const App& app, const Playback& playback) {
  const Scene& scene = playback.scene();
  const Zoom zoom = playback.zoom();
  const Pen pen{canvas_, font_, playback.seconds()};
  const bool shows_duels = zoom.out == 1 && !playback.shows_overlay();
  Shot shot{.camera = playback.camera(), .lights_duels = shows_duels};
  if (playback.shows_overlay()) {
    shot.overlay_at =
        watch_bar(app.canvas()).contains(app.form().mouse()) ? Point{-1, -1} : app.form().mouse() * zoom.out / zoom.in;
  }
  Image world((canvas_.size() * zoom.out + Point{1, 1} * (zoom.in - 1)) / zoom.in);
  draw_world({world, font_, pen.now}, scene, shot);
  if (zoom.in > 1) canvas_.draw(world, {}, {.scale = zoom.in});
  if (zoom.in == 1) canvas_ = zoom.out == 1 ? std::move(world) : world.shrunk(zoom.out);
  draw_facts(pen, scene, shot.camera);
  draw_watch_bar(pen);
  const Duel* duel = shows_duels ? scene.duel(pen.now) : nullptr;
  if (duel != nullptr) draw_duel(pen, scene, *duel, nullptr);
  pen.text(replay_caption(playback), {5, duel != nullptr ? 48 : watch_bar(canvas_.size()).y - 12}, {.outlined = true});
}

}  // namespace slime::client
