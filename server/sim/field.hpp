// A bounded flood fill: how many steps each tile is from the nearest of some goals.
#pragma once

#include <algorithm>
#include <bit>
#include <optional>
#include <span>
#include <vector>

#include "server/sim/geometry.hpp"
#include "server/sim/ids.hpp"

namespace slime::sim {

class Field {
 public:
  static constexpr int kFar = UINT16_MAX;

  // kFar for a tile that was not reached.
  int operator[](Point at) const { return area_.contains(at) ? steps_[index_of(at)] : kFar; }

  // Memory is reused.
  void start(std::span<const Point> goals, const Rect& area, int max_steps) {
    area_ = area;
    max_steps_ = max_steps;
    steps_.assign(static_cast<std::size_t>(stride()) * (area.height() + 2), 0);  // The rim counts as reached.
    for (int y = area.top; y <= area.bottom; ++y) std::fill_n(&steps_[index_of({area.left, y})], area.width(), kFar);
    reached_.reserve(std::min<std::size_t>(steps_.size(), 4096));
    reached_.assign(goals.begin(), goals.end());
    done_ = 0;
    for (const Point goal : goals) steps_[index_of(goal)] = 0;
  }

  // Spreads to its bounds, or only until it reaches `wanted`, and can then go on later. `can_step(from, way)` says
  // which cardinal steps exist. Gives the number of tiles that it spread from.
  template <class CanStep>
  int spread(const CanStep& can_step, std::optional<Point> wanted = std::nullopt) {
    const std::uint16_t never = kFar;
    const std::uint16_t& steps_to_wanted = wanted && area_.contains(*wanted) ? steps_[index_of(*wanted)] : never;
    const std::size_t done_before = done_;
    for (; done_ < reached_.size() && steps_to_wanted == kFar; ++done_) {
      const Point at = reached_[done_];
      std::uint16_t* const here = &steps_[index_of(at)];
      const int steps = *here + 1;
      if (steps > max_steps_) break;
      for_each_cardinal([&](Way way) __attribute__((always_inline)) {
        std::uint16_t& next = here[offset(way).y * stride() + offset(way).x];
        if (next != kFar || !can_step(at + way, opposite(way))) return;
        next = steps;
        append(reached_, at + way);
      });
    }
    return static_cast<int>(done_ - done_before);
  }

  template <class CanStep>
  void flood(std::span<const Point> goals, const Rect& area, int max_steps, const CanStep& can_step) {
    start(goals, area, max_steps);
    spread(can_step);
    reached_ = std::vector<Point>();
  }

  // Of the `open` ways, the one that leads nearest to a goal, if any leads nearer. `first` wins a tie.
  std::optional<Way> downhill(Point from, WayMask open, Way first = Way::North) const {
    std::optional<Way> best;
    int least = (*this)[from];
    for (unsigned ways = std::rotr(open, static_cast<int>(first)); ways != 0; ways &= ways - 1) {
      const Way way = turned(first, std::countr_zero(ways));
      if ((*this)[from + way] >= least) continue;
      best = way;
      least = (*this)[from + way];
    }
    return best;
  }

 private:
  int stride() const { return area_.width() + 2; }
  int index_of(Point at) const { return (at.y - area_.top + 1) * stride() + at.x - area_.left + 1; }

  Rect area_;
  std::vector<std::uint16_t> steps_;
  int max_steps_ = 0;
  std::vector<Point> reached_;
  std::size_t done_ = 0;  // How many of those it has spread from.
};

}  // namespace slime::sim
