// Seeded chance that is the same on every compiler.
#pragma once

#include <cstdint>
#include <span>
#include <utility>

#include "server/sim/geometry.hpp"
#include "server/sim/ids.hpp"

namespace slime::sim {

// SplitMix64's finaliser.
constexpr std::uint64_t scramble(std::uint64_t bits) {
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
  return bits ^ bits >> 31;
}

// SipHash-2-4 of one word. Its outputs reveal neither the key nor each other.
std::uint64_t keyed_hash(const Seed& key, std::uint64_t word);

// Each use of chance has its own stream, so that watching one tells nothing of another.
enum class Stream : std::uint8_t { Map, Start, Storm, Contests, Brains, Secrets, Bots, Level, Attempt, Spawns };

Seed derive(const Seed& seed, Stream stream, std::uint32_t index = 0);

// From 0 to bound - 1, by the upper half of a draw.
constexpr std::size_t scale_down(std::uint64_t luck, std::size_t bound) { return (luck >> 32) * bound >> 32; }

template <class Source>
class Chance {
 public:
  // From 0 to bound - 1.
  int below(std::size_t bound) { return static_cast<int>(scale_down(static_cast<Source*>(this)->next(), bound)); }
  int between(int least, int most) { return least + below(most - least + 1); }
  bool percent(int odds) { return below(100) < odds; }

  // Any tile of the square that reaches so far from `centre`.
  Point tile_near(Point centre, int reach) {
    const int x = between(-reach, reach);
    return centre + Point(x, between(-reach, reach));
  }

  template <class T>
  void shuffle(std::span<T> items) {
    for (std::size_t size = items.size(); size > 1; --size) std::swap(items[size - 1], items[below(size)]);
  }
};

// Fast, and predictable to one who studies its outputs: for what is public anyway.
class Dice : public Chance<Dice> {
 public:
  explicit Dice(std::uint64_t state) : state_(state) {}
  Dice(const Seed& seed, Stream stream) : state_(derive(seed, stream).low) {}

  // wyrand.
  std::uint64_t next() {
    state_ += 0xa0761d6478bd642f;
    const Wide product = Wide{state_} * (state_ ^ 0xe7037ed1a0b428db);
    return static_cast<std::uint64_t>(product >> 64) ^ static_cast<std::uint64_t>(product);
  }
  std::uint64_t state() const { return state_; }

 private:
  std::uint64_t state_;
};

// For tables, throws and coins: past draws do not predict the next.
class SecretDice : public Chance<SecretDice> {
 public:
  SecretDice(const Seed& seed, Stream stream) : key_(derive(seed, stream)) {}

  std::uint64_t next() { return keyed_hash(key_, draws_++); }
  std::uint64_t state() const { return key_.low + draws_; }

 private:
  Seed key_;
  std::uint64_t draws_ = 0;
};

}  // namespace slime::sim
