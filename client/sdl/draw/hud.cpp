#include "client/sdl/draw/hud.hpp"

#include <fmt/format.h>

#include "client/sdl/art/sprites.hpp"
#include "client/sdl/draw/land.hpp"
#include "client/sdl/draw/minimap.hpp"
#include "client/sdl/draw/weather.hpp"
#include "client/sdl/logic/layout.hpp"
#include "client/sdl/logic/wording.hpp"

namespace slime::client {
namespace {

constexpr double kFeedSeconds = 6;
constexpr double kBannerSeconds = 2.6;
constexpr double kAdviceSeconds = 6;
constexpr double kChatSeconds = 10;

struct Chip {
  std::string_view icon;
  std::string text;
  Color color = kWhite;
};

int chip_width(const Pen& pen, const Chip& chip) { return pen.font.width(chip.text) + 23; }

void draw_chip(const Pen& pen, const Chip& chip, Point corner) {
  pen.plate({corner.x, corner.y, chip_width(pen, chip), 17}, kPlate);
  pen.image.draw(sprite(chip.icon), corner + Point{3, 3});
  pen.text(chip.text, corner + Point{17, 5}, {.color = chip.color});
}

std::optional<Chip> clock_chip(const Scene& scene, double now) {
  const v1::Status& status = scene.mirror().status();
  const v1::Storm& storm = status.storm();
  const auto until = [&](std::uint32_t tick) { return clock_text(std::ceil(scene.seconds_until(tick, now))); };
  if (status.phase() == v1::Status::OVER) return std::nullopt;
  if (status.phase() == v1::Status::FINAL_PAIRING) return Chip{"icon_swords", "Final pairing", kGold};
  if (status.has_storm() && scene.seconds_until(storm.closing_starts(), now) > 0) {
    return Chip{"icon_storm",
                fmt::format("Storm {}/{} in {}", storm.stage(), storm.stages(), until(storm.closing_starts()))};
  }
  if (status.has_storm() && scene.seconds_until(storm.closing_ends(), now) > 0) {
    return Chip{"icon_storm", "Closing " + until(storm.closing_ends()), kViolet};
  }
  if (status.has_storm()) return Chip{"icon_storm", "Last ring", kViolet};
  if (scene.rules().time_limit_tick() != 0) return Chip{"icon_clock", until(scene.rules().time_limit_tick())};
  return std::nullopt;
}

void draw_top_chips(const Pen& pen, const Scene& scene) {
  const v1::StoryLevel& level = scene.mirror().match().level();
  const v1::Status& status = scene.mirror().status();
  std::vector<Chip> chips{level.number() != 0
                              ? Chip{"icon_flag", fmt::format("Level {} of {}", level.number(), level.count())}
                              : Chip{"icon_slime", fmt::format("{} alive", status.alive())}};
  if (status.phase() == v1::Status::SHOWDOWN) chips.push_back({"icon_swords", "Showdown", kGold});
  if (const std::optional<Chip> clock = clock_chip(scene, pen.now)) chips.push_back(*clock);
  int x = pen.image.width() / 2;
  for (const Chip& chip : chips) x -= chip_width(pen, chip) / 2 + 1;
  for (const Chip& chip : chips) {
    draw_chip(pen, chip, {x, 4});
    x += chip_width(pen, chip) + 3;
  }
}

void draw_vitals(const Pen& pen, const Scene& scene) {
  const v1::Body* body = scene.mirror().find_body(scene.focus());
  if (body == nullptr) return;
  pen.plate({4, 4, heart_count(scene, *body) * 12 + 9, 18}, kPlate);
  draw_hearts(pen, scene, *body, {8, 7}, IconSize::Medium);
  if (body != scene.own_body()) return draw_chip(pen, {"icon_eye", scene.name_of(body->id())}, {4, 25});
  if (const std::uint32_t won = scene.mirror().self().duels_won(); won > 0) {
    draw_chip(pen, {"icon_swords", fmt::format("{} won", won)}, {4, 25});
  }
}

void draw_feed(const Pen& pen, const Scene& scene, int y) {
  constexpr int kWidest = 170;
  for (const Notice& line : scene.feed()) {
    const double fade = progress(line.at + kFeedSeconds - pen.now, 0.5);
    if (fade == 0) continue;
    const int width = std::min(pen.font.width(line.text), kWidest);
    pen.plate({pen.image.width() - width - 10, y, width + 6, 11}, with_alpha(kInk, rounded(fade * 175)));
    pen.text(line.text, {pen.image.width() - 7, y + 2},
             {.color = with_alpha(line.is_notable ? kGold : kGrey, rounded(fade * 255)),
              .align = Align::Right,
              .max_width = kWidest});
    y += 12;
  }
}

void draw_banner(const Pen& pen, const Notice& banner) {
  const double age = pen.now - banner.at;
  if (age > kBannerSeconds) return;
  const double shown = std::min(progress(age, 0.15), progress(kBannerSeconds - age, 0.3));
  const Point middle{pen.image.width() / 2, pen.image.height() / 4 - 4};
  const int height = rounded(46 * shown);
  pen.image.shade({0, middle.y - height / 2, pen.image.width(), height}, [&](int x, int, Color below) {
    return mix(below, kInk, std::clamp(340 - std::abs(x - middle.x) * 3 / 2, 0, 170) / 17 * 17);
  });
  if (shown < 0.8) return;
  pen.text(banner.text, middle - Point{0, 16}, {.color = kGold, .align = Align::Centre, .scale = 2, .outlined = true});
  pen.text(banner.detail, middle + Point{0, 8}, {.align = Align::Centre});
}

// A few words in a box under the top chips, with whoever says them.
void draw_speech(const Pen& pen, const Image& speaker, std::string_view words, int y) {
  constexpr int kWidest = 250;
  const int lines = static_cast<int>(pen.font.lines(words, kWidest).size());
  const int width = std::min(pen.font.width(words) + 2, kWidest);
  const Rect box{(pen.image.width() - width) / 2 - 20, y, width + 40, std::max(24, lines * kLinePixels + 10)};
  pen.panel(box);
  pen.image.draw_centred(speaker, {box.x + 16, box.centre().y});
  pen.paragraph(words, {box.x + 32, box.centre().y - lines * kLinePixels / 2 + 2, width, box.h});
}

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

void draw_match_facts(const Pen& pen, const Scene& scene, int feed_top) {
  const v1::Body* body = scene.mirror().find_body(scene.focus());
  if (body != nullptr && body->foe() == 0) {
    const double pain = 1 - progress(pen.now - scene.actor(body->id()).hurt_at, 0.5);
    if (pain > 0) draw_vignette(pen.image, kOwnHeadband, rounded(100 * pain));
  }
  draw_vitals(pen, scene);
  draw_top_chips(pen, scene);
  draw_feed(pen, scene, feed_top);
  if (scene.duel(pen.now) == nullptr) draw_banner(pen, scene.banner());
  if (pen.now < scene.advice().at + kAdviceSeconds) draw_speech(pen, sprite("look_guardian"), scene.advice().text, 27);
}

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

void draw_watch_bar(const Pen& pen) { pen.image.fill(watch_bar(pen.image.size()), with_alpha(kInk, 215)); }

void draw_chat(const Pen& pen, const Session& session, Rect area, double max_age_seconds) {
  int y = area.bottom();
  for (auto said = session.chat().rbegin(); said != session.chat().rend() && pen.now < said->at + max_age_seconds;
       ++said) {
    const std::string who = said->detail.empty() ? "" : said->detail + ":";
    const std::vector<std::string> lines = pen.font.lines(who.empty() ? said->text : who + " " + said->text, area.w);
    y -= kLinePixels * static_cast<int>(lines.size());
    if (y < area.y) return;
    for (int row = 0; const std::string& line : lines) {
      pen.text(line, {area.x, y + kLinePixels * row++}, {.color = who.empty() ? kGold : kWhite, .outlined = true});
    }
    pen.text(who, {area.x, y}, {.color = kSky, .max_width = area.w});
  }
}

}  // namespace slime::client
