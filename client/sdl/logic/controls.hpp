// What the keys do. A key goes by the name of its place on a US keyboard, and a gamepad's button by "Pad" and its name.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace slime::client {

enum class Action { North, East, South, West, Rock, Paper, Scissors, Build, Strike, Turn, Material, Chat };

struct ActionInfo {
  Action action;
  std::string_view setting;
  std::string_view label;
};

inline constexpr std::array<ActionInfo, 12> kActions{{
    {Action::North, "north", "Up"},
    {Action::East, "east", "Right"},
    {Action::South, "south", "Down"},
    {Action::West, "west", "Left"},
    {Action::Rock, "rock", "Rock"},
    {Action::Paper, "paper", "Paper"},
    {Action::Scissors, "scissors", "Scissors"},
    {Action::Build, "build", "Build"},
    {Action::Strike, "strike", "Strike"},
    {Action::Turn, "turn", "Turn on the spot"},
    {Action::Material, "material", "Next material"},
    {Action::Chat, "chat", "Chat"},
}};

inline bool is_pad_key(std::string_view key) { return key.starts_with("Pad "); }

// The one to show to somebody who is using that device. Empty if there is none.
std::string first_key(const std::vector<std::string>& keys, bool on_pad);

class Controls {
 public:
  Controls();

  std::optional<Action> action_of(std::string_view key) const;
  const std::vector<std::string>& keys(Action action) const { return keys_[static_cast<int>(action)]; }

  // Takes the keys from any other action that has them.
  void set(Action action, const std::vector<std::string>& keys);
  // Replaces the action's first key on the same device.
  void rebind(Action action, const std::string& key);

  bool operator==(const Controls&) const = default;

 private:
  std::array<std::vector<std::string>, kActions.size()> keys_;
};

}  // namespace slime::client
