#pragma once

namespace slime::client {

enum class Sound {
  Click,
  Hop,
  Duel,
  Choose,
  Win,
  Lose,
  Tie,
  Hurt,
  Splat,
  Build,
  Strike,
  Break,
  Loot,
  Shot,
  Alert,
  Thunder,
  Message,
  Victory,
  Defeat
};
constexpr int kSoundCount = static_cast<int>(Sound::Defeat) + 1;

}  // namespace slime::client
