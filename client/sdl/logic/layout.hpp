// The places of things that are both drawn and clicked, on a canvas of a given size.
#pragma once

#include "client/sdl/geometry.hpp"

namespace slime::client {

constexpr int kButtonPixels = 20;
constexpr int kMaxHotbarSlots = 8;

// How a canvas is shown in a window.
struct CanvasFit {
  Point canvas;
  Rect area;  // In the window's pixels.

  Point to_canvas(Point pixel) const { return (pixel - area.corner()) * canvas.x / std::max(1, area.w); }
};

// It magnifies by a whole number where that fills the window.
inline CanvasFit fit_canvas(Point window) {
  double scale = std::max(0.1, std::min(1. * window.x / kLeastCanvas.x, 1. * window.y / kLeastCanvas.y));
  if (const int whole = static_cast<int>(scale);
      window.x <= whole * kLargestCanvas.x && window.y <= whole * kLargestCanvas.y)
    scale = whole;
  const Point canvas{std::clamp(static_cast<int>(window.x / scale), kLeastCanvas.x, kLargestCanvas.x),
                     std::clamp(static_cast<int>(window.y / scale), kLeastCanvas.y, kLargestCanvas.y)};
  const Point size{rounded(canvas.x * scale), rounded(canvas.y * scale)};
  return {canvas, {(window.x - size.x) / 2, (window.y - size.y) / 2, size.x, size.y}};
}

inline Rect centred(Point canvas, int width, int height) {
  return {(canvas.x - width) / 2, (canvas.y - height) / 2, width, height};
}

// A panel for a message, with room under it for that many rows of widgets.
inline Rect message_panel(Point canvas, std::size_t message_bytes, int rows) {
  const int lines = static_cast<int>(std::min<std::size_t>(message_bytes / 70 + 1, 16));
  return centred(canvas, 420, 52 + lines * 11 + rows * (kButtonPixels + 6));
}

// One of `count` buttons side by side along the bottom of a panel.
inline Rect footer_button(Rect panel, int index, int count) {
  const int width = std::min(120, (panel.w - 12) / count - 6);
  return {panel.centre().x + (2 * index - count) * (width + 6) / 2 + 3, panel.bottom() - kButtonPixels - 9, width,
          kButtonPixels};
}

// The strip of controls under a match that is only being watched.
inline Rect watch_bar(Point canvas) { return {0, canvas.y - 36, canvas.x, 36}; }

inline Rect duel_panel(Point canvas, bool is_playing) {
  return {canvas.x / 2 - 232, (is_playing ? canvas.y : watch_bar(canvas).y) - 98, 464, 94};
}

inline Rect throw_card(Rect panel, int index) { return {panel.x + 92 + index * 60, panel.y + 20, 56, 67}; }

inline Rect hotbar_slot(Point canvas, int index, int count) {
  return {canvas.x / 2 + (2 * index - count) * 15 + 1, canvas.y - 33, 28, 28};
}

}  // namespace slime::client
