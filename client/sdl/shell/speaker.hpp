// Plays sounds. With no audio device it is silent, and that is no error.
#pragma once

#include <SDL.h>

#include <array>
#include <span>
#include <vector>

#include "client/sdl/sound.hpp"

namespace slime::client {

class Speaker {
 public:
  Speaker();
  ~Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;

  // `volume` is out of 100.
  void play(std::span<const Sound> sounds, int volume);

 private:
  static void mix(void* speaker, Uint8* bytes, int size);

  SDL_AudioDeviceID device_ = 0;
  std::array<std::vector<float>, kSoundCount> samples_;
  // SDL's audio thread reads these under the device's lock. Each sound has one voice, which starts again if replayed.
  std::array<std::span<const float>, kSoundCount> unplayed_;
  float gain_ = 0;
};

}  // namespace slime::client
