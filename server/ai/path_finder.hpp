// A* over the reach masks, clear of hazards. After its first few queries it allocates nothing.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "server/sim/terrain.hpp"

namespace slime::ai {

class PathFinder {
 public:
  explicit PathFinder(const sim::Rect& bounds);

  struct Result {
    bool is_found = false;
    int nodes = 0;  // How many it expanded.
  };

  // Writes a shortest path, goal first and without the start. If there is none, or `max_nodes` runs out, the path
  // leads to the tile nearest to the goal that was found.
  Result find(const sim::Terrain& terrain, sim::Point start, sim::Point goal, sim::WayMask ways, int max_nodes,
              std::vector<sim::Point>& path);

 private:
  struct Node {
    std::uint32_t cost;
    std::uint32_t query : 29;  // The other fields hold only for this query, so nothing needs clearing.
    std::uint32_t way_in : 3;
  };

  struct Entry {
    sim::Point at;
    std::uint32_t cost;
    std::uint32_t next;
  };

  // The open set. A step raises a path's estimate by less than kBuckets, so a ring of buckets keeps it exactly in
  // order. Within a bucket the newest comes first, which carries on along the path in hand.
  class Frontier {
   public:
    void reset(std::uint32_t estimate);
    void push(std::uint32_t estimate, sim::Point at, std::uint32_t cost);
    bool is_empty() const { return size_ == 0; }
    Entry pop();

   private:
    static constexpr std::uint32_t kBuckets = 2048;

    // Of the filled buckets: indices into entries_, whose first is unused.
    std::array<std::uint32_t, kBuckets> heads_{};
    std::array<std::uint64_t, kBuckets / 64> filled_{};
    std::vector<Entry> entries_;
    std::uint32_t spare_ = 0;
    std::uint32_t cursor_ = 0;
    std::uint32_t size_ = 0;
  };

  // The open set of a search that makes no detour. Every estimate is the same, so it is one such bucket.
  class DirectFrontier;

  template <class OpenSet>
  Result search(OpenSet& open, const sim::Terrain& terrain, sim::Point start, sim::Point goal, sim::WayMask ways,
                int max_nodes, std::vector<sim::Point>& path);
  void begin_query();

  sim::Grid<Node> nodes_;
  Frontier frontier_;
  std::uint32_t query_ = 0;
};

}  // namespace slime::ai
