// Works a page's widgets by keyboard, gamepad or mouse. The calls that give a bool say whether a widget took the input.
#pragma once

#include <optional>

#include "client/sdl/logic/page.hpp"

namespace slime::client {

class Form {
 public:
  bool press_key(const Page& page, std::string_view key);
  void move_cursor(const Page& page, Point direction);
  void type(const Page& page, std::string_view text) const;

  void move_mouse(const Page& page, Point at);
  bool press_mouse(const Page& page);
  void release_mouse() { is_dragging_ = false; }

  // For a new screen.
  void reset() {
    cursor_ = 0;
    is_dragging_ = false;
  }

  // The one that the cursor is on or, on a page without one, the mouse.
  const Widget* selected(const Page& page) const;
  Point mouse() const { return mouse_; }

 private:
  const Widget* under_mouse(const Page& page) const;
  void drag(const Widget& widget) const;

  std::size_t cursor_ = 0;
  Point mouse_{-1, -1};
  bool is_dragging_ = false;
};

// Where a slider's or timeline's knob runs.
Rect track_of(const Widget& widget);

}  // namespace slime::client
