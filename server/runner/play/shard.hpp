// The matches of a run that one process plays.
#pragma once

#include <cstdint>
#include <string_view>

namespace slime::runner {

struct Shard {
  std::uint64_t first = 0;
  std::uint64_t stride = 1;

  bool holds(std::uint64_t match) const { return match >= first && (match - first) % stride == 0; }
  std::uint64_t count_among(std::uint64_t matches) const {
    return matches > first ? (matches - first - 1) / stride + 1 : 0;
  }
};

// From I/N. Shard N is shard 0, so that a cluster may count from either 0 or 1. Throws InputError.
Shard parse_shard(std::string_view text);

}  // namespace slime::runner
