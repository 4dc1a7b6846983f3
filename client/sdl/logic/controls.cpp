#include "client/sdl/logic/controls.hpp"

#include <algorithm>

namespace slime::client {

std::string first_key(const std::vector<std::string>& keys, bool on_pad) {
  const auto found = std::ranges::find(keys, on_pad, is_pad_key);
  return found == keys.end() ? "" : *found;
}

Controls::Controls() {
  set(Action::North, {"W", "Up", "Pad Up"});
  set(Action::East, {"D", "Right", "Pad Right"});
  set(Action::South, {"S", "Down", "Pad Down"});
  set(Action::West, {"A", "Left", "Pad Left"});
  set(Action::Rock, {"1", "J", "Pad X"});
  set(Action::Paper, {"2", "K", "Pad Y"});
  set(Action::Scissors, {"3", "L", "Pad B"});
  set(Action::Build, {"E", "Pad RB"});
  set(Action::Strike, {"Space", "Pad A"});
  set(Action::Turn, {"Left Shift", "Pad LB"});
  set(Action::Material, {"Q", "Pad Back"});
  set(Action::Chat, {"T"});
}

std::optional<Action> Controls::action_of(std::string_view key) const {
  for (const ActionInfo& info : kActions) {
    if (std::ranges::count(keys(info.action), key) > 0) return info.action;
  }
  return std::nullopt;
}

void Controls::set(Action action, const std::vector<std::string>& keys) {
  for (std::vector<std::string>& others : keys_) {
    for (const std::string& key : keys) std::erase(others, key);
  }
  keys_[static_cast<int>(action)] = keys;
}

void Controls::rebind(Action action, const std::string& key) {
  std::vector<std::string> changed = keys(action);
  std::erase(changed, first_key(changed, is_pad_key(key)));
  std::erase(changed, key);
  changed.insert(changed.begin(), key);
  set(action, changed);
}

}  // namespace slime::client
