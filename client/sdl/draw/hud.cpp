#include "client/sdl/draw/hud.hpp"

#include <fmt/format.h>

#include "client/sdl/art/sprites.hpp"
#include "client/sdl/draw/weather.hpp"
#include "client/sdl/logic/layout.hpp"
#include "client/sdl/logic/wording.hpp"

namespace slime::client {
namespace {

constexpr double kFeedSeconds = 6;
constexpr double kBannerSeconds = 2.6;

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

}  // namespace

void draw_speech(const Pen& pen, const Image& speaker, std::string_view words, int y) {
  constexpr int kWidest = 250;
  const int lines = static_cast<int>(pen.font.lines(words, kWidest).size());
  const int width = std::min(pen.font.width(words) + 2, kWidest);
  const Rect box{(pen.image.width() - width) / 2 - 20, y, width + 40, std::max(24, lines * kLinePixels + 10)};
  pen.panel(box);
  pen.image.draw_centred(speaker, {box.x + 16, box.centre().y});
  pen.paragraph(words, {box.x + 32, box.centre().y - lines * kLinePixels / 2 + 2, width, box.h});
}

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

void draw_watch_bar(const Pen& pen) { pen.image.fill(watch_bar(pen.image.size()), with_alpha(kInk, 215)); }

}  // namespace slime::client
