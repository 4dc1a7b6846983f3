// A screen as data: its words and the things on it that can be worked. It is made afresh whenever it is needed.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "client/sdl/geometry.hpp"

namespace slime::client {

enum class Screen {
  Menu,
  Practice,
  Join,
  Replays,
  Settings,
  Controls,
  Connecting,
  Trouble,
  Lobby,
  Match,
  Leaving,
  Results,
  Replay
};

std::string_view name_of(Screen screen);

struct Widget {
  enum class Kind {
    Button,
    Row,       // A button with its label on the left and its value on the right.
    Card,      // A preset.
    Field,     // One line of text.
    Password,  // A field that shows stars.
    Slider,
    Timeline,
    Region,  // Unseen: whatever lies there is drawn by its screen.
  };

  Kind kind = Kind::Button;
  Rect area;
  std::string label;
  std::string value;                   // In a field, what to show while it is empty.
  std::vector<std::string> shortcuts;  // Keys that press it. The first is shown.
  std::function<void()> press;

  double level = 0;  // A slider's or timeline's, from 0 to 1.
  std::function<void(double)> slide;

  std::string* text = nullptr;  // A field's.
  std::size_t max_characters = 0;

  bool is_field() const { return text != nullptr; }
};

struct Page {
  Screen screen = Screen::Menu;
  Rect panel;
  std::string title;
  std::string message;
  std::vector<Widget> widgets;
  std::function<void()> back;
  bool has_cursor =
      true;  // Otherwise the keys play the game, and widgets answer only to the mouse and their shortcuts.
};

}  // namespace slime::client
