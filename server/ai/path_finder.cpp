#include "server/ai/path_finder.hpp"

#include <bit>

namespace slime::ai {

using namespace sim;

namespace {

// 577 / 408 is the square root of two, to within three millionths.
constexpr std::uint32_t kStraightCost = 408;
constexpr std::uint32_t kDiagonalCost = 577;

std::uint32_t octile_cost(Point a, Point b) {
  const std::uint32_t dx = std::abs(a.x - b.x);
  const std::uint32_t dy = std::abs(a.y - b.y);
  return kStraightCost * std::max(dx, dy) + (kDiagonalCost - kStraightCost) * std::min(dx, dy);
}

// The steps that lie on a shortest way across open ground.
WayMask direct_ways(Point delta) {
  const int excess = std::abs(delta.x) - std::abs(delta.y);
  return bit(way_of(delta)) |
         bit(way_of({delta.x * static_cast<int>(excess >= 0), delta.y * static_cast<int>(excess <= 0)}));
}

// By the way into a tile and the ways out of its parent: the neighbours that the parent has offered more cheaply
// already.
constexpr auto kOfferedByParent = [] {
  std::array<std::array<WayMask, 256>, 8> table{};
  for (const Way in : kAllWays) {
    for (const Way out : kAllWays) {
      const Point from_parent = offset(in) + out;
      if (squared_distance(from_parent, {}) > 2) continue;
      for (int ways = 0; ways < 256; ++ways) {
        if (from_parent == Point() || has(ways, way_of(from_parent))) table[number(in)][ways] |= bit(out);
      }
    }
  }
  return table;
}();

}  // namespace

void PathFinder::Frontier::reset(std::uint32_t estimate) {
  filled_ = {};
  entries_.resize(1);
  spare_ = size_ = 0;
  cursor_ = estimate % kBuckets;
}

[[gnu::always_inline]] inline void PathFinder::Frontier::push(std::uint32_t estimate, Point at, std::uint32_t cost) {
  if (spare_ == 0) {
    spare_ = entries_.size();
    entries_.emplace_back();
  }
  const std::uint32_t bucket = estimate % kBuckets;
  const std::uint32_t index = std::exchange(spare_, entries_[spare_].next);
  const auto is_filled = static_cast<std::uint32_t>(filled_[bucket / 64] >> bucket % 64 & 1);
  entries_[index] = {at, cost, std::exchange(heads_[bucket], index) * is_filled};
  filled_[bucket / 64] |= std::uint64_t{1} << bucket % 64;
  ++size_;
}

inline PathFinder::Entry PathFinder::Frontier::pop() {
  std::uint64_t ahead = filled_[cursor_ / 64] >> cursor_ % 64;
  while (ahead == 0) {
    cursor_ = (cursor_ / 64 + 1) * 64 % kBuckets;
    ahead = filled_[cursor_ / 64];
  }
  cursor_ += std::countr_zero(ahead);
  const std::uint32_t index = heads_[cursor_];
  const Entry entry = entries_[index];
  heads_[cursor_] = entry.next;
  filled_[cursor_ / 64] ^= static_cast<std::uint64_t>(entry.next == 0) << cursor_ % 64;
  entries_[index].next = std::exchange(spare_, index);
  --size_;
  return entry;
}

class PathFinder::DirectFrontier {
 public:
  static constexpr int kMostTiles = 8;  // Between the start and the goal.

  void reset(std::uint32_t /*estimate*/) { size_ = 0; }
  void push(std::uint32_t /*estimate*/, Point at, std::uint32_t cost) { entries_[size_++] = {at, cost}; }
  bool is_empty() const { return size_ == 0; }
  Entry pop() { return entries_[--size_]; }

 private:
  std::array<Entry, kMostTiles + 1> entries_;  // Each step of a path leaves at most one other choice waiting.
  int size_ = 0;
};

PathFinder::PathFinder(const Rect& bounds) : nodes_(bounds.width(), bounds.height()) {}

void PathFinder::begin_query() {
  constexpr std::uint32_t kLastQuery = (1 << 29) - 1;
  if (query_++ < kLastQuery) return;
  for_each_tile(nodes_.bounds(), [&](Point at) { nodes_[at] = {}; });
  query_ = 1;
}

// A full search expands the tiles of a direct path before any other, so leaving out the others changes no answer.
PathFinder::Result PathFinder::find(const Terrain& terrain, Point start, Point goal, WayMask ways, int max_nodes,
                                    std::vector<Point>& path) {
  if (ways == kAllWaysMask && tiles_between(start, goal) <= DirectFrontier::kMostTiles) {
    DirectFrontier open;
    const Result direct = search(open, terrain, start, goal, ways, max_nodes, path);
    if (direct.is_found) return direct;
  }
  return search(frontier_, terrain, start, goal, ways, max_nodes, path);
}

template <class OpenSet>
PathFinder::Result PathFinder::search(OpenSet& open, const Terrain& terrain, Point start, Point goal, WayMask ways,
                                      int max_nodes, std::vector<Point>& path) {
  begin_query();
  const std::uint32_t query = query_;
  Point nearest = start;
  std::uint32_t nearest_cost = octile_cost(start, goal);
  nodes_[start] = {.query = query};
  open.reset(nearest_cost);
  open.push(nearest_cost, start, 0);

  int expanded = 0;
  while (nearest_cost != 0 && expanded < max_nodes && !open.is_empty()) {
    const Entry entry = open.pop();
    Node* node = &nodes_[entry.at];
    if (node->cost != entry.cost) continue;  // It has been reached more cheaply since.
    ++expanded;
    if (const std::uint32_t left = octile_cost(entry.at, goal); left < nearest_cost)
      nearest = entry.at, nearest_cost = left;
    const Footing* footing = &terrain[entry.at];
    unsigned exits = footing->safe & ways;
    if constexpr (std::is_same_v<OpenSet, DirectFrontier>) exits &= direct_ways(goal - entry.at);
    if (entry.cost != 0)
      exits &= ~kOfferedByParent[node->way_in][footing[-nodes_.stride(static_cast<Way>(node->way_in))].safe & ways];
    for (; exits != 0; exits &= exits - 1) {
      const unsigned way = std::countr_zero(exits);
      const std::uint32_t cost = entry.cost + ((way & 1) != 0 ? kDiagonalCost : kStraightCost);
      Node& next = node[nodes_.stride(static_cast<Way>(way))];
      if ((next.query == query) & (next.cost <= cost)) continue;
      next = {cost, query, way};
      const Point at = entry.at + static_cast<Way>(way);
      open.push(cost + octile_cost(at, goal), at, cost);
    }
  }

  path.clear();
  for (Point at = nearest; at != start; at = at + opposite(static_cast<Way>(nodes_[at].way_in))) path.push_back(at);
  return {nearest == goal, expanded};
}

}  // namespace slime::ai
