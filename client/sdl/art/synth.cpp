#include "client/sdl/art/synth.hpp"

#include <cmath>

#include "client/sdl/art/noise.hpp"

namespace slime::client {
namespace {

enum class Wave { Soft, Reedy, Noise };

// It slides from one pitch to the other as it dies away.
struct Note {
  Wave wave;
  double from_hertz;
  double to_hertz;
  double seconds;
  double loudness = 0.3;
};

std::vector<Note> tune(Wave wave, std::initializer_list<double> pitches, double seconds_each) {
  std::vector<Note> notes;
  for (const double hertz : pitches) notes.push_back({wave, hertz, hertz, seconds_each});
  notes.back().seconds *= 3;
  return notes;
}

std::vector<Note> notes_of(Sound sound) {
  using enum Wave;
  switch (sound) {
    case Sound::Click: return {{Soft, 660, 880, 0.04}};
    case Sound::Hop: return {{Soft, 190, 380, 0.07, 0.14}};
    case Sound::Duel: return tune(Reedy, {294, 294, 440}, 0.08);
    case Sound::Choose: return {{Reedy, 520, 780, 0.05}};
    case Sound::Win: return {{Noise, 3000, 900, 0.05}, {Reedy, 659, 659, 0.07}, {Reedy, 988, 988, 0.22}};
    case Sound::Lose: return {{Noise, 1800, 400, 0.08}, {Reedy, 220, 98, 0.3}};
    case Sound::Tie: return {{Noise, 5000, 3000, 0.04}, {Soft, 392, 392, 0.16}};
    case Sound::Hurt: return {{Reedy, 330, 110, 0.14}};
    case Sound::Splat: return {{Noise, 2200, 300, 0.12}, {Soft, 320, 70, 0.14}};
    case Sound::Build: return {{Noise, 700, 400, 0.03}, {Soft, 150, 110, 0.1, 0.5}};
    case Sound::Strike: return {{Noise, 2600, 1200, 0.06, 0.2}};
    case Sound::Break: return {{Noise, 1500, 250, 0.25}};
    case Sound::Loot: return tune(Soft, {784, 988, 1319}, 0.05);
    case Sound::Shot: return {{Reedy, 1400, 300, 0.12, 0.2}};
    case Sound::Alert: return tune(Reedy, {880, 1175}, 0.05);
    case Sound::Thunder: return {{Noise, 1400, 500, 0.1}, {Noise, 420, 60, 1.2, 0.4}};
    case Sound::Message: return tune(Soft, {880, 1047}, 0.05);
    case Sound::Victory: return tune(Reedy, {392, 523, 659, 784, 659, 784, 1047}, 0.11);
    case Sound::Defeat: return tune(Soft, {392, 370, 349, 262}, 0.18);
  }
  return {};
}

double wave_height(Wave wave, double cycles) {
  const double part = cycles - std::floor(cycles);
  if (wave == Wave::Soft) return 4 * std::abs(part - 0.5) - 1;
  if (wave == Wave::Reedy) return part < 0.5 ? 0.5 : -0.5;
  return 2 * chance(static_cast<std::uint32_t>(cycles * 2)) - 1;
}

}  // namespace

std::vector<float> synthesize(Sound sound) {
  constexpr double kAttackSamples = 60;  // Without it, each note starts with a click.
  std::vector<float> samples;
  for (const Note& note : notes_of(sound)) {
    const int count = static_cast<int>(note.seconds * kSamplesPerSecond);
    double cycles = 0;
    for (int i = 0; i < count; ++i) {
      const double part = static_cast<double>(i) / count;
      cycles += std::lerp(note.from_hertz, note.to_hertz, part) / kSamplesPerSecond;
      const double envelope = std::fmin(1, i / kAttackSamples) * (1 - part) * note.loudness;
      samples.push_back(static_cast<float>(wave_height(note.wave, cycles) * envelope));
    }
  }
  return samples;
}

}  // namespace slime::client
