#include "server/sim/random.hpp"

#include <bit>

namespace slime::sim {

std::uint64_t keyed_hash(const Seed& key, std::uint64_t word) {
  std::uint64_t v0 = key.low ^ 0x736f6d6570736575;
  std::uint64_t v1 = key.high ^ 0x646f72616e646f6d;
  std::uint64_t v2 = key.low ^ 0x6c7967656e657261;
  std::uint64_t v3 = key.high ^ 0x7465646279746573;
  const auto round = [&]() __attribute__((always_inline)) {
    v0 += v1, v1 = std::rotl(v1, 13) ^ v0, v0 = std::rotl(v0, 32);
    v2 += v3, v3 = std::rotl(v3, 16) ^ v2;
    v0 += v3, v3 = std::rotl(v3, 21) ^ v0;
    v2 += v1, v1 = std::rotl(v1, 17) ^ v2, v2 = std::rotl(v2, 32);
  };
  const auto absorb = [&](std::uint64_t block) __attribute__((always_inline)) {
    v3 ^= block;
    round(), round();
    v0 ^= block;
  };
  absorb(word);
  absorb(std::uint64_t{sizeof word} << 56);
  v2 ^= 0xff;
  round(), round(), round(), round();
  return v0 ^ v1 ^ v2 ^ v3;
}

Seed derive(const Seed& seed, Stream stream, std::uint32_t index) {
  const std::uint64_t label = std::uint64_t{index} << 16 | number(stream) << 1;
  return {.high = keyed_hash(seed, label), .low = keyed_hash(seed, label | 1)};
}

}  // namespace slime::sim
