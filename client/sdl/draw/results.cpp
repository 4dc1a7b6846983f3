#include "client/sdl/draw/results.hpp"

#include <fmt/format.h>

#include "client/sdl/art/noise.hpp"
#include "client/sdl/art/sprites.hpp"
#include "client/sdl/draw/table.hpp"
#include "client/sdl/logic/wording.hpp"

namespace slime::client {
namespace {

void draw_placings(const Pen& pen, const Session& session, Rect area) {
  const Scene& scene = session.scene();
  const std::size_t room = (area.h - 16) / kTableRowPixels;
  std::vector<TableRow> rows;
  for (const v1::Placing& placing : session.results().placings()) {
    const bool is_own = placing.body() == scene.mirror().self().body();
    if (rows.size() == room && !is_own) continue;
    if (rows.size() == room) rows.pop_back();  // The player is always shown.
    rows.push_back({{ordinal(placing.place()), placing.name().empty() ? scene.name_of(placing.body()) : placing.name(),
                     placing.cause() == v1::NO_CAUSE ? "" : fate_text(placing.cause(), ""),
                     std::to_string(placing.duels_won()), clock_text(scene.seconds_of(placing.survived_ticks()))},
                    is_own});
  }
  draw_table(pen, area,
             {{"Place", 40},
              {"Name", 50, Align::Left, 100},
              {"Fate", 156, Align::Left, 90},
              {"Duels", area.w - 42},
              {"Time", area.w - 6}},
             rows);
}

void draw_podium(const Pen& pen, const Session& session, Rect area) {
  const auto& placings = session.results().placings();
  for (int i = 0; i < std::min(placings.size(), 3); ++i) {
    const int x = area.centre().x + std::array{0, -62, 62}[i];
    const int height = std::array{30, 21, 15}[i];
    const Color metal = std::array{kGold, kGrey, rgb(0xc8935a)}[i];
    const Rect step{x - 29, area.bottom() - height, 58, height};
    pen.plate(step, mix(metal, kInk, 100));
    pen.image.fill({step.x, step.y, step.w, 3}, metal);
    pen.text(ordinal(placings[i].place()), {x, step.centre().y - 2}, {.align = Align::Centre});
    SlimePose pose = dress_of(session.scene(), placings[i].body());
    pose.size = i == 0 ? Point{43, 34} : Point{29, 23};
    pose.face = i == 0 ? "face_happy" : "face_calm";
    draw_bouncing_slime(pen.image, pose, {x, step.y + 1}, i == 0 ? pen.now * 1.2 : 0.1);
    if (i == 0)
      pen.image.draw_standing(sprite("crown"), {x, step.y - 26 - rounded(13 * arc(std::fmod(pen.now * 1.2, 1)))},
                              {.scale = 2});
  }
}

void draw_confetti(const Pen& pen, Rect area) {
  for (int i = 0; i < 70; ++i) {
    const double fallen = std::fmod(chance(i, 1) + pen.now * (0.1 + 0.1 * chance(i, 2)), 1);
    const Point at{pick(area.w, i, 3) + rounded(5 * std::sin(pen.now * 3 + i)), rounded(fallen * area.h)};
    pen.image.fill({area.x + at.x, area.y + at.y, 2 + i % 2, 3 - i % 2}, slime_color(i));
  }
}

}  // namespace

void draw_results(const Pen& pen, const Session& session, Rect panel) {
  const Scene& scene = session.scene();
  const Rect stage{panel.x + 12, panel.y + 32, 324, 88};
  const bool has_table = scene.mirror().self().has_beaten_by();
  if (has_won(session.results(), scene.mirror().self())) draw_confetti(pen, stage);
  draw_podium(pen, session, stage);
  draw_placings(pen, session, {stage.x, stage.bottom(), stage.w, 160});
  const Rect side{panel.x + 344, stage.y + 2, 204, 246};
  draw_beaten_by(pen, scene, {side.x, side.y, side.w, 96});
  draw_leaderboard(pen, session, has_table ? Rect{side.x, side.y + 102, side.w, side.h - 102} : side);
}

void draw_beaten_by(const Pen& pen, const Scene& scene, Rect area) {
  const v1::Self& self = scene.mirror().self();
  if (!self.has_beaten_by()) return;
  const std::array<double, 3> weights{1. * self.beaten_by().rock(), 1. * self.beaten_by().paper(),
                                      1. * self.beaten_by().scissors()};
  const double total = std::max(1., weights[0] + weights[1] + weights[2]);
  pen.plate(area, kWell);
  pen.text("The table that beat you", {area.centre().x, area.y + 6}, {.color = kGrey, .align = Align::Centre});
  SlimePose pose = dress_of(scene, self.eliminated_by());
  pose.size = {41, 32};
  pose.face = "face_happy";
  draw_bouncing_slime(pen.image, pose, {area.x + 32, area.y + 64}, pen.now);
  for (int i = 0; i < 3; ++i) {
    const int y = area.y + 23 + i * 17;
    pen.image.draw(hand_icon(kHands[i], IconSize::Medium), {area.x + 64, y});
    pen.bar({area.x + 80, y + 2, area.w - 114, 8}, weights[i] / total, hand_color(kHands[i]));
    pen.text(fmt::format("{:.0f}%", 100 * weights[i] / total), {area.right() - 6, y + 2}, {.align = Align::Right});
  }
  const auto [least, most] = std::ranges::minmax_element(weights);
  const auto favourite = most - weights.begin();
  pen.text(*least == *most ? "It had no favourite: that was luck."
                           : fmt::format("It favoured {}, which {} beats.", hand_name(kHands[favourite]),
                                         hand_name(kHands[(favourite + 1) % 3])),
           {area.centre().x, area.bottom() - 16}, {.color = kGold, .align = Align::Centre});
}

}  // namespace slime::client
