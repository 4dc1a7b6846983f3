#include "client/sdl/shell/speaker.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "client/sdl/art/synth.hpp"

namespace slime::client {

Speaker::Speaker() {
  const SDL_AudioSpec wanted{.freq = kSamplesPerSecond,
                             .format = AUDIO_F32SYS,
                             .channels = 1,
                             .samples = 512,
                             .callback = mix,
                             .userdata = this};
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
  if (device_ == 0) {
    spdlog::debug("no sound: {}", SDL_GetError());
    return;
  }
  for (int i = 0; i < kSoundCount; ++i) samples_[i] = synthesize(static_cast<Sound>(i));
  SDL_PauseAudioDevice(device_, 0);
}

Speaker::~Speaker() {
  if (device_ != 0) SDL_CloseAudioDevice(device_);
}

void Speaker::play(std::span<const Sound> sounds, int volume) {
  if (device_ == 0 || sounds.empty()) return;
  SDL_LockAudioDevice(device_);
  gain_ = static_cast<float>(volume * volume) / 10'000;  // The ear hears a square as even steps.
  for (const Sound sound : sounds) unplayed_[static_cast<int>(sound)] = samples_[static_cast<int>(sound)];
  SDL_UnlockAudioDevice(device_);
}

void Speaker::mix(void* speaker, Uint8* bytes, int size) {
  auto& self = *static_cast<Speaker*>(speaker);
  const std::span<float> out(reinterpret_cast<float*>(bytes), size / sizeof(float));
  std::ranges::fill(out, 0);
  for (std::span<const float>& voice : self.unplayed_) {
    const std::size_t count = std::min(voice.size(), out.size());
    for (std::size_t i = 0; i < count; ++i) out[i] = std::clamp(out[i] + voice[i] * self.gain_, -1.F, 1.F);
    voice = voice.subspan(count);
  }
}

}  // namespace slime::client
