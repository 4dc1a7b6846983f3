#include "client/sdl/draw/kit.hpp"

#include "client/sdl/art/noise.hpp"
#include "client/sdl/art/sprites.hpp"

namespace slime::client {
namespace {

constexpr int kMaxHeartsShown = 12;
constexpr int kMaxThrowsShown = 8;

// A hand that is not known is shown as the last.
std::size_t hand_index(v1::Hand hand) { return hand == v1::ROCK ? 0 : 1 + (hand != v1::PAPER); }

}  // namespace

int Pen::paragraph(std::string_view words, Rect area, Color color) const {
  int used = 0;
  for (const std::string& line : font.lines(words, area.w)) {
    if (used + kCapitalPixels > area.h) break;
    text(line, {area.centre().x, area.y + used}, {.color = color, .align = Align::Centre});
    used += kLinePixels;
  }
  return used;
}

void Pen::plate(Rect area, Color color) const {
  image.fill({area.x + 1, area.y, area.w - 2, 1}, color);
  image.fill({area.x, area.y + 1, area.w, area.h - 2}, color);
  image.fill({area.x + 1, area.bottom() - 1, area.w - 2, 1}, color);
}

void Pen::panel(Rect area) const {
  plate(area.inset(-1).moved({0, 3}), with_alpha(kInk, 110));
  plate(area.inset(-1), kInk);
  plate(area, kPanelEdge);
  plate(area.inset(1), kPanel);
  image.fill({area.x + 2, area.y, area.w - 4, 1}, mix(kPanelEdge, kWhite, 70));
}

int Pen::key_cap(std::string_view label, Point corner) const {
  if (label.empty()) return 0;
  const int width = std::max(11, font.width(label) + 6);
  plate({corner.x, corner.y + 2, width, 11}, rgb(0x7a7690));
  plate({corner.x, corner.y, width, 11}, kWhite);
  text(label, corner + Point{(width + 1) / 2, 2}, {.color = kInk, .align = Align::Centre});
  return width;
}

void Pen::bar(Rect area, double part, Color color) const {
  plate(area.inset(-1), kInk);
  image.fill(area, kSlate);
  area.w = rounded(area.w * std::clamp(part, 0., 1.));
  image.fill(area, color);
  if (area.h > 2) image.fill({area.x, area.y, area.w, 1}, mix(color, kWhite, 130));
}

std::string_view hand_name(v1::Hand hand) { return std::array{"rock", "paper", "scissors"}[hand_index(hand)]; }

Color hand_color(v1::Hand hand) { return std::array{rgb(0xc8935a), kWhite, kRed}[hand_index(hand)]; }

const Image& hand_icon(v1::Hand hand, IconSize size) {
  return sprite(std::string(hand_name(hand)) + std::array{"_small", "", "_large"}[static_cast<int>(size)]);
}

int heart_count(const Scene& scene, const v1::Body& body) {
  return static_cast<int>(std::fmin(std::ceil(1. * body.max_health() / scene.rules().heart_points()), kMaxHeartsShown));
}

void draw_hearts(const Pen& pen, const Scene& scene, const v1::Body& body, Point at, IconSize size) {
  const bool is_small = size == IconSize::Small;
  const Image& full = sprite(is_small ? "heart_small" : "heart");
  const Image& empty = sprite(is_small ? "heart_small_empty" : "heart_empty");
  const int count = heart_count(scene, body);
  const int pitch = full.width() - 1;
  if (is_small) at.x -= count * pitch / 2;
  for (int i = 0; i < count; ++i) {
    const double left = std::clamp(1. * body.health() / scene.rules().heart_points() - i, 0., 1.);
    const int edge = rounded(left * (full.width() - 2));
    Image heart = empty;
    heart.shade(heart.bounds(), [&](int x, int y, Color gone) { return x <= edge ? full.at({x, y}) : gone; });
    pen.image.draw(heart, at + Point{i * pitch, 0});
  }
}

Rect throws_area(const v1::Body& body, Point at) {
  const int count = std::min(body.throws_size(), kMaxThrowsShown);
  return {at.x - count * 3 - 1, at.y - 4, count * 6 + 3, 9};
}

void draw_throws(const Pen& pen, const v1::Body& body, Point at) {
  const int count = std::min(body.throws_size(), kMaxThrowsShown);
  if (count == 0) return;
  const Rect area = throws_area(body, at);
  pen.plate(area, with_alpha(kInk, 215));
  for (int i = 0; i < count; ++i) {
    pen.image.draw(hand_icon(body.throws(body.throws_size() - count + i), IconSize::Small),
                   {area.x + 2 + i * 6, area.y + 2});
  }
}

Color slime_color(std::uint32_t number) {
  constexpr std::array kColors{rgb(0x5cc8f8), rgb(0xfc8cc0), rgb(0xb894fc),
                               rgb(0xffa858), rgb(0x58e0d0), rgb(0xffdc60)};
  return kColors[pick(kColors.size(), number)];
}

SlimePose dress_of(const Scene& scene, std::uint32_t body) {
  if (body == scene.mirror().self().body()) return {.color = kLime, .headband = kOwnHeadband};
  return {.color = slime_color(body), .headband = scene.is_player(body) ? kPlayerHeadband : 0};
}

void draw_bouncing_slime(Image& image, SlimePose pose, Point feet, double phase) {
  const double lift = arc(phase - std::floor(phase));
  const Point rest = pose.size;
  const double stretch = (lift - 0.45) * 0.2;
  pose.size = {rounded(rest.x * (1 - stretch)), rounded(rest.y * (1 + stretch))};
  image.ellipse({feet.x - rest.x / 2, feet.y - rest.y / 5, rest.x, rest.y / 3}, with_alpha(kInk, 90));
  image.draw_standing(paint_slime(pose), feet - Point{0, rounded(std::max(0., lift - 0.5) * rest.y / 3)});
}

}  // namespace slime::client
