// The pieces that every screen is made of.
#pragma once

#include <string_view>

#include "client/sdl/art/font.hpp"
#include "client/sdl/art/slime.hpp"
#include "client/sdl/logic/scene.hpp"

namespace slime::client {

constexpr Color kPanel = rgb(0x262040);
constexpr Color kPanelEdge = rgb(0x5a5088);
constexpr Color kWell = rgb(0x1c1830);
constexpr Color kPlate = with_alpha(kInk, 190);  // Behind small things that lie over the world.
constexpr Color kOwnHeadband = rgb(0xe23d4f);
constexpr Color kPlayerHeadband = rgb(0x2a3c8c);

struct Pen {
  Image& image;
  Font& font;
  double now;

  int text(std::string_view words, Point at, const TextStyle& style = {}) const {
    return font.draw(image, words, at, style);
  }
  // In as many centred lines as fit. Gives the height used.
  int paragraph(std::string_view words, Rect area, Color color = kWhite) const;
  // A rectangle without its corner pixels.
  void plate(Rect area, Color color) const;
  void panel(Rect area) const;
  // Gives its width, which is 0 for no label.
  int key_cap(std::string_view label, Point corner) const;
  void bar(Rect area, double part, Color color) const;
  // True for the first half of each period.
  bool blinks(double period_seconds) const { return std::fmod(now, period_seconds) < period_seconds / 2; }
};

enum class IconSize { Small, Medium, Large };

const Image& hand_icon(v1::Hand hand, IconSize size);
Color hand_color(v1::Hand hand);
std::string_view hand_name(v1::Hand hand);
inline constexpr std::array kHands{v1::ROCK, v1::PAPER, v1::SCISSORS};

// A row of hearts, of which the last may be partly gone. Small ones are centred on `at`, and others start there.
void draw_hearts(const Pen& pen, const Scene& scene, const v1::Body& body, Point at, IconSize size);
int heart_count(const Scene& scene, const v1::Body& body);
// A body's public throws, oldest first, centred on `at`.
void draw_throws(const Pen& pen, const v1::Body& body, Point at);
Rect throws_area(const v1::Body& body, Point at);

Color slime_color(std::uint32_t number);
// The colour and headband by which a contestant is known.
SlimePose dress_of(const Scene& scene, std::uint32_t body);
// A slime that bounces where it stands. `phase` counts bounces.
void draw_bouncing_slime(Image& image, SlimePose pose, Point feet, double phase);

// Rises from 0 to 1 and falls back, as `part` goes from 0 to 1.
inline double arc(double part) { return 4 * part * (1 - part); }

}  // namespace slime::client
