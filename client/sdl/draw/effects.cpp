#include "client/sdl/draw/effects.hpp"

#include <fmt/format.h>

#include <numbers>

#include "client/sdl/art/noise.hpp"
#include "client/sdl/art/sprites.hpp"

namespace slime::client {
namespace {

Color remains_color(const View& view, const Effect& effect) {
  if (effect.event.cause() == v1::DROWNED || effect.event.cause() == v1::FELL) return kWhite;
  if (effect.event.cause() == v1::BURNED) return kMagma.colors[2];
  return effect.is_slime ? dress_of(view.scene, effect.event.body()).color : kGrey;
}

Color debris_color(const View& view, std::uint32_t material) {
  const auto& materials = view.scene.rules().materials();
  const bool is_known = material < static_cast<std::uint32_t>(materials.size());
  return material_surface(is_known ? materials[static_cast<int>(material)].name() : "", material).colors[2];
}

void draw_bolt(const View& view, const Effect& effect, double part) {
  const auto along = [&](double at) { return view.middle_of(between(effect.at, effect.to, std::max(at, 0.))); };
  view.image.line(along(part - 0.5) + Point{0, 1}, along(part) + Point{0, 1}, kRed);
  view.image.line(along(part - 0.5), along(part), kGold);
  view.image.draw_centred(sprite("spark"), along(part));
}

}  // namespace

void draw_burst(Image& image, Point from, const Burst& burst, double part, std::uint32_t seed) {
  for (int i = 0; i < burst.count && part < 1; ++i) {
    const double angle = 2 * std::numbers::pi * (i + chance(seed, i)) / burst.count;
    const double reach = burst.reach * (0.4 + 0.6 * chance(seed, i, 1)) * (1 - (1 - part) * (1 - part));
    const double rise = burst.reach * 0.6 * chance(seed, i, 2) * arc(part);
    const Point at = from + Point{rounded(reach * std::cos(angle)), rounded(reach * std::sin(angle) * 0.7 - rise)};
    const int size = part > 0.7 ? burst.size - 1 : burst.size + i % 2;
    image.fill({at.x, at.y + 1, size, size}, mix(burst.color, kInk, 140));
    image.fill({at.x, at.y, size, size}, burst.color);
  }
}

void draw_stain(const View& view, const Effect& effect) {
  const v1::Event& event = effect.event;
  const bool has_sunk = event.cause() == v1::DROWNED || event.cause() == v1::FELL || event.cause() == v1::BURNED;
  if (event.kind() != v1::Event::ELIMINATED || !effect.is_slime || has_sunk) return;
  const double age = view.now - effect.started_at;
  const double spread = progress(age, 0.15);
  Image stain({28, 17});
  const Color color = mix(remains_color(view, effect), kInk, 40);
  for (int i = 0; i < 9; ++i) {
    const Point size = i == 0 ? Point{15, 9} : Point{3, 2} + Point{2, 1} * pick(3, event.body(), i);
    const double angle = i * 0.8 + chance(event.body(), i, 1);
    const double reach = i == 0 ? 0 : spread * (6 + 4 * chance(event.body(), i, 2));
    const Point at = stain.size() / 2 + Point{rounded(reach * std::cos(angle)), rounded(reach * std::sin(angle) * 0.6)};
    stain.ellipse({at.x - size.x / 2, at.y - size.y / 2, size.x, size.y}, color);
  }
  stain.fill({10, 6, 3, 1}, mix(color, kWhite, 170));
  view.image.draw_centred(stain, view.middle_of(effect.at),
                          {.alpha = rounded(230 * progress(kEffectSeconds - age, 4))});
}

void draw_effect(const View& view, const Effect& effect) {
  const v1::Event& event = effect.event;
  const double age = std::max(0., view.now - effect.started_at);
  const std::uint32_t seed = scramble(event.body(), event.x(), event.y());
  const Point at = view.middle_of(effect.at);
  const Point to = view.middle_of(effect.to);
  switch (event.kind()) {
    case v1::Event::ELIMINATED:
      if (age < 0.2) view.image.ring(at, rounded(6 + age * 70), kWhite);
      return draw_burst(view.image, at, {remains_color(view, effect), 18, 28}, age / 0.7, seed);
    case v1::Event::SHOT:
      if (age < 0.2) draw_bolt(view, effect, age / 0.2);
      return;
    case v1::Event::STRUCK:
      if (age < 0.14) view.image.draw_centred(sprite("spark"), (at + to * 2) / 3);
      return draw_burst(view.image, to, {kGold, 5, 10, 1}, age / 0.3, seed);
    case v1::Event::PUSHED: return draw_burst(view.image, at, {kWhite, 8, 12}, age / 0.35, seed);
    case v1::Event::BUILT: return draw_burst(view.image, to + Point{0, 8}, {kWhite, 10, 16}, age / 0.35, seed);
    case v1::Event::BLOCK_BROKE:
      return draw_burst(view.image, to, {debris_color(view, event.amount()), 14, 20, 3}, age / 0.55, seed);
    case v1::Event::CRATE_OPENED:
      draw_burst(view.image, at, {rgb(0xc8935a), 10, 18, 3}, age / 0.5, seed);
      if (age > 1.2) return;
      view.text(fmt::format("+{} blocks", event.amount()), at - Point{0, 22 + rounded(age * 12)},
                {.color = kGold, .align = Align::Centre, .outlined = true});
      return;
    default: return draw_burst(view.image, at, {kSky, 40, 60}, age / 1.5, seed);
  }
}

}  // namespace slime::client
