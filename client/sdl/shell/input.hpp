// Hands SDL's events to the app.
#pragma once

#include <SDL.h>

#include <map>
#include <set>
#include <string>

#include "client/sdl/logic/app.hpp"
#include "client/sdl/shell/window.hpp"

namespace slime::client {

// See KeySpeller.
std::string spell_key_name(const std::string& name);
// What is printed on the key in that place.
std::string label_of_key(const std::string& key);

class Input {
 public:
  Input(App& app, Window& window) : app_(app), window_(window) {}

  void take(const SDL_Event& event);

 private:
  void take_key(const SDL_KeyboardEvent& event);
  void take_axis(const SDL_ControllerAxisEvent& event);
  void set_leaning(const std::string& key, int amount);
  void paste();

  App& app_;
  Window& window_;
  std::map<SDL_JoystickID, Handle<SDL_GameController, SDL_GameControllerClose>> pads_;
  std::set<std::string> leaning_;  // The keys that a stick or trigger is holding down.
};

}  // namespace slime::client
