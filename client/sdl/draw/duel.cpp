#include "client/sdl/draw/duel.hpp"

#include <fmt/format.h>

#include "client/sdl/art/sprites.hpp"
#include "client/sdl/draw/effects.hpp"
#include "client/sdl/logic/layout.hpp"
#include "client/sdl/logic/wording.hpp"

namespace slime::client {
namespace {

constexpr double kRevealSeconds = 1.1;
constexpr double kClashSeconds = 0.14;

void draw_portrait(const Pen& pen, const Scene& scene, const Duel& duel, bool is_own, Rect area) {
  const v1::Body& body = is_own ? duel.own : duel.foe;
  const Throw& last = duel.last_throw;
  SlimePose pose = dress_of(scene, body.id());
  pose.size = {43, 33};
  pose.gaze = {is_own ? 1 : -1, 0};
  pose.face = "face_angry";
  if (last.outcome != RoundOutcome::Tied && (pen.now < last.at + kRevealSeconds || duel.ended_at)) {
    pose.face = (last.outcome == RoundOutcome::Won) == is_own ? "face_happy" : "face_hurt";
  }
  const Point feet{area.centre().x, area.y + 55};
  if (body.health() == 0 && duel.ended_at) {
    pose.size = pose.size + Point{22, -17} * rounded(4 * progress(pen.now - *duel.ended_at, 0.2)) / 4;
    pen.image.draw_standing(paint_slime(pose), feet);
    draw_burst(pen.image, feet, {pose.color, 20, 50, 3}, progress(pen.now - *duel.ended_at, 0.7), body.id());
  } else {
    draw_bouncing_slime(pen.image, pose, feet, pen.now * 1.5 + (is_own ? 0 : 0.5));
  }
  pen.text(scene.name_of(body.id()), {feet.x, area.y}, {.align = Align::Centre, .max_width = area.w});
  draw_hearts(pen, scene, body, {feet.x - heart_count(scene, body) * 6, area.y + 61}, IconSize::Medium);
}

void draw_throw_card(const Pen& pen, Rect card, int index, const App& app) {
  const v1::Hand hand = kHands[index];
  const bool is_chosen = app.session()->chosen_hand() == hand;
  const bool is_pointed_at = card.contains(app.form().mouse());
  if (is_chosen) card.y -= 3;
  pen.plate(card.inset(-1), is_chosen ? kWhite : kInk);
  pen.plate(card, is_chosen ? kGold : kPanelEdge);
  pen.plate(card.inset(is_chosen ? 2 : 1),
            is_chosen ? rgb(0x8c6428) : mix(kPanel, kPanelEdge, is_pointed_at ? 170 : 80));
  pen.image.draw_centred(hand_icon(hand, IconSize::Large), {card.centre().x + 1, card.y + 23});
  pen.key_cap(app.key_label(kActions[static_cast<int>(Action::Rock) + index].action), card.corner() + Point{3, 3});
  pen.text(as_label(hand_name(hand)), {card.centre().x, card.y + 40}, {.align = Align::Centre});
  pen.text("beats", {card.x + 9, card.y + 54}, {.color = is_chosen ? kWhite : kGrey});
  pen.image.draw(hand_icon(kHands[(index + 2) % 3], IconSize::Medium), {card.x + 37, card.y + 52});
}

void draw_tally(const Pen& pen, const v1::Body& body, std::string_view heading, Rect area) {
  pen.plate(area, kWell);
  pen.text(body.throws().empty() ? "No throws seen" : heading, {area.centre().x, area.y + 4},
           {.color = kGrey, .align = Align::Centre});
  draw_throws(pen, body, {area.centre().x, area.y + 19});
  for (int y = area.y + 27; const v1::Hand hand : kHands) {
    const auto count = std::ranges::count(body.throws(), hand);
    pen.image.draw(hand_icon(hand, IconSize::Medium), {area.x + 5, y});
    pen.bar({area.x + 20, y + 3, area.w - 36, 6}, 1. * count / std::max(1, body.throws_size()), hand_color(hand));
    pen.text(std::to_string(count), {area.right() - 10, y + 2});
    y += 13;
  }
}

void draw_beat(const Pen& pen, const Scene& scene, const Duel& duel, Rect area, const App* app) {
  const double seconds = duel.ended_at ? 0 : std::max(0., scene.seconds_until(duel.own.round_ends(), pen.now));
  const double left = progress(seconds, scene.seconds_of(scene.rules().round_ticks()));
  const bool is_urgent = left < 0.35 && app != nullptr && app->session()->chosen_hand() == v1::NO_HAND;
  pen.bar({area.x, area.y, area.w - 28, area.h}, left, is_urgent && pen.blinks(0.16) ? kRed : kGold);
  for (const int third : {1, 2}) pen.image.fill({area.x + (area.w - 28) * third / 3, area.y, 1, area.h}, kInk);
  pen.text(fmt::format("{:.1f} s", std::fmin(seconds, 99)), {area.right(), area.y}, {.align = Align::Right});
}

// The two throws fly together. The loser is knocked away, and a tie bounces apart.
void draw_reveal(const Pen& pen, const Duel& duel, Point middle, bool is_own) {
  const Throw& last = duel.last_throw;
  const double age = pen.now - last.at;
  if (age > kRevealSeconds) return;
  const double after = progress(age - kClashSeconds, 0.5);
  for (const int side : {-1, 1}) {
    const bool is_beaten = last.outcome == (side < 0 ? RoundOutcome::Lost : RoundOutcome::Won);
    const double recoil = (is_beaten ? 34 : 4) * (1 - (1 - after) * (1 - after));
    const Point at = middle + Point{side * rounded(24 + 110 * (1 - progress(age, kClashSeconds)) + recoil),
                                    is_beaten ? rounded(14 * after * after) : 0};
    const Image& icon = hand_icon(side < 0 ? last.hand : last.against, IconSize::Large);
    const Brush brush{.scale = 2, .tint = with_alpha(kInk, is_beaten ? rounded(after * 110) : 0)};
    pen.image.draw_centred(is_beaten ? icon : icon.outlined(kWhite), at, brush);
  }
  if (age < kClashSeconds) return;
  if (after < 0.3) pen.image.ring(middle, rounded(10 + after * 150), kWhite);
  draw_burst(pen.image, middle, {kGold, 16, 70, 3}, after, duel.own.round_ends());
  const auto outcome = static_cast<int>(last.outcome);
  std::string words = std::array{"WIN!", "OUCH!", "TIE"}[outcome];
  if (!is_own) words = std::array{"WINS", "LOSES", "TIE"}[outcome];
  if (last.hand == last.against && last.outcome != RoundOutcome::Tied) words = "COIN TOSS: " + words;
  pen.text(words, middle + Point{0, 27},
           {.color = std::array{kLime, kRed, kWhite}[outcome], .align = Align::Centre, .scale = 2, .outlined = true});
}

}  // namespace

void draw_duel(const Pen& pen, const Scene& scene, const Duel& duel, const App* app) {
  const double arrival = app != nullptr ? progress(pen.now - duel.started_at, 0.15) : 1;
  const Rect panel =
      duel_panel(pen.image.size(), app != nullptr).moved({0, rounded(60 * (1 - arrival) * (1 - arrival))});
  pen.panel(panel);
  draw_beat(pen, scene, duel, {panel.x + 92, panel.y + 6, panel.w - 184, 7}, app);
  if (app != nullptr) {
    for (int i = 0; i < 3; ++i) draw_throw_card(pen, throw_card(panel, i), i, *app);
    draw_tally(pen, duel.foe, "Foe's last throws", {panel.x + 274, panel.y + 19, 98, 69});
  } else {
    draw_tally(pen, duel.own, "Last throws", {panel.x + 92, panel.y + 19, 137, 69});
    draw_tally(pen, duel.foe, "Last throws", {panel.x + 235, panel.y + 19, 137, 69});
  }
  draw_portrait(pen, scene, duel, true, {panel.x + 5, panel.y + 9, 82, 0});
  draw_portrait(pen, scene, duel, false, {panel.right() - 87, panel.y + 9, 82, 0});
  draw_reveal(pen, duel, pen.image.size() / 2 - Point{0, 88}, app != nullptr);
}

}  // namespace slime::client
