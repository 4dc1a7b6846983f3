#include "client/sdl/draw/player_hud.hpp"

#include <fmt/format.h>

#include "client/sdl/art/sprites.hpp"
#include "client/sdl/draw/blocks.hpp"
#include "client/sdl/draw/chat.hpp"
#include "client/sdl/draw/hud.hpp"
#include "client/sdl/draw/minimap.hpp"
#include "client/sdl/logic/layout.hpp"
#include "client/sdl/logic/wording.hpp"

namespace slime::client {

namespace {

constexpr double kChatSeconds = 10;

// An arrow that circles the player and points to a tile.
void draw_compass(const Pen& pen, const Scene& scene, Spot goal, Color color) {
  const Spot here = scene.camera(pen.now);
  const double angle = std::atan2(goal.y - here.y, goal.x - here.x);
  const double radius = 44 + 2 * std::sin(pen.now * 6);
  Image arrow({15, 15});
  arrow.shade(arrow.bounds(), [&](int x, int y, Color) {
    const double ahead = (x - 7) * std::cos(angle) + (y - 7) * std::sin(angle);
    const double aside = std::abs((y - 7) * std::cos(angle) - (x - 7) * std::sin(angle));
    return aside < (6 - ahead) * 0.5 && ahead > -2 - aside * 0.5 ? color : 0;
  });
  const Point offset{rounded(radius * std::cos(angle)), rounded(radius * std::sin(angle))};
  pen.image.draw_centred(arrow.outlined(kInk), pen.image.size() / 2 + offset);
}

void draw_warnings(const Pen& pen, const Scene& scene, const v1::Body& own) {
  constexpr double kPointOutSeconds = 12;
  const v1::Map& map = scene.mirror().match().map();
  const v1::Storm& storm = scene.mirror().status().storm();
  const bool has_storm = scene.mirror().status().has_storm();
  const auto warn = [&](std::string_view words, Color color) {
    const Point at{pen.image.width() / 2, pen.image.height() - 52};
    const int half = pen.font.width(words) / 2 + 6;
    pen.plate({at.x - half, at.y - 4, 2 * half, 15}, kPlate);
    pen.text(words, at, {.color = color, .align = Align::Centre});
  };
  if (map.has_shrine()) draw_compass(pen, scene, {1. * map.shrine().x(), 1. * map.shrine().y()}, kSky);
  if (has_storm && !is_inside(storm.next(), tile_of(own)) &&
      scene.seconds_until(storm.closing_starts(), pen.now) < kPointOutSeconds) {
    draw_compass(pen, scene, {1. * storm.next().x(), 1. * storm.next().y()}, kWhite);
  }
  if (has_storm && !is_inside(storm.ring(), tile_of(own))) {
    warn("You are in the storm! Follow the arrow.", pen.blinks(0.5) ? kWhite : kViolet);
  } else if (scene.stillness(pen.now) == 1) {
    warn("The wild slimes are coming for you. Move!", kGold);
  } else if (scene.stillness(pen.now) > 0.55) {
    warn("Sitting still will call the wild slimes", kWhite);
  }
}

void draw_hotbar(const Pen& pen, const App& app) {
  const Scene& scene = app.session()->scene();
  const auto& carried = scene.mirror().self().blocks();
  const int count = std::min(scene.rules().materials_size(), kMaxHotbarSlots);
  for (int i = 0; i < count; ++i) {
    const bool is_chosen = i == app.session()->material();
    const Rect slot = hotbar_slot(app.canvas(), i, count).moved({0, is_chosen ? -2 : 0});
    const std::uint32_t amount = i < carried.size() ? carried[i] : 0;
    pen.plate(slot, kPlate);
    draw_block(pen.image, scene.rules(), i, {slot.x + 5, slot.y + 4, kTilePixels, 12}, {});
    if (amount == 0) pen.image.fill(slot.inset(1), with_alpha(kInk, 150));
    if (is_chosen) pen.image.frame(slot, kGold);
    pen.text(std::to_string(amount), {slot.right() - 3, slot.bottom() - 10},
             {.color = amount > 0 ? kWhite : kGrey, .align = Align::Right, .outlined = true});
  }
  if (count == 0) return;
  const auto legend = [&](Action action, std::string_view words, Point at) {
    const int width = pen.key_cap(app.key_label(action), at);
    pen.text(words, at + Point{width + 4, 3}, {.outlined = true});
  };
  const Point right = hotbar_slot(app.canvas(), count, count).corner() + Point{3, 0};
  legend(Action::Build, "Build", right);
  legend(Action::Strike, "Strike", right + Point{0, 15});
  const std::string name = as_label(scene.rules().materials(app.session()->material()).name());
  const int width = pen.font.width(name) + pen.font.width(app.key_label(Action::Material)) + 18;
  legend(Action::Material, name, hotbar_slot(app.canvas(), 0, count).corner() + Point{-width, 15});
}

}  // namespace

void draw_session_facts(const Pen& pen, const App& app) {
  const Session& session = *app.session();
  const Scene& scene = session.scene();
  const bool is_duelling = scene.duel(pen.now) != nullptr;
  if (const v1::Body* own = scene.own_body(); own != nullptr && !is_duelling) {
    draw_warnings(pen, scene, *own);
    draw_hotbar(pen, app);
  }
  if (app.hint() && pen.now >= scene.advice().at + kAdviceSeconds)
    draw_speech(pen, sprite("mood_curious"), app.hint()->text, 27);
  draw_chat(pen, session, {6, pen.image.height() - (is_duelling ? 220 : 140), 200, 77}, kChatSeconds);
  if (const auto ping = session.line().ping()) {
    pen.text(fmt::format("{} ms", ping->count()), {pen.image.width() - kMinimapPixels - 14, 7},
             {.align = Align::Right, .outlined = true});
  }
}

}  // namespace slime::client
