// A bounded flood fill: how many steps each tile is from the nearest of some goals.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "server/sim/geometry.hpp"

namespace slime::sim {

class Field {
 public:
  static constexpr int kFar = UINT16_MAX;

  // kFar for a tile that was not reached.
  int operator[](Point at) const { return area_.contains(at) ? steps_[index_of(at)] : kFar; }

  // `can_step(from, way)` says which cardinal steps exist. Gives the number of tiles reached. Memory is reused.
  template <class CanStep>
  int flood(std::span<const Point> goals, const Rect& area, int max_steps, const CanStep& can_step) {
    area_ = area;
    steps_.assign(static_cast<std::size_t>(area.width()) * area.height(), kFar);
    reached_.assign(goals.begin(), goals.end());
    for (const Point goal : goals) steps_[index_of(goal)] = 0;
    for (std::size_t i = 0; i < reached_.size(); ++i) {
      const Point at = reached_[i];
      const int steps = steps_[index_of(at)] + 1;
      if (steps > max_steps) break;
      for (const Way way : kCardinalWays) {
        const Point from = at + way;
        if (!area.contains(from) || steps_[index_of(from)] != kFar || !can_step(from, opposite(way))) continue;
        steps_[index_of(from)] = steps;
        reached_.push_back(from);
      }
    }
    return static_cast<int>(reached_.size());
  }

  // Of the `open` ways, the one that leads nearest to a goal, if any leads nearer. `first` wins a tie.
  std::optional<Way> downhill(Point from, WayMask open, Way first = Way::North) const {
    std::optional<Way> best;
    int least = (*this)[from];
    for (int eighths = 0; eighths < 8; ++eighths) {
      const Way way = turned(first, eighths);
      if (!has(open, way) || (*this)[from + way] >= least) continue;
      best = way;
      least = (*this)[from + way];
    }
    return best;
  }

 private:
  int index_of(Point at) const { return (at.y - area_.top) * area_.width() + at.x - area_.left; }

  Rect area_;
  std::vector<std::uint16_t> steps_;
  std::vector<Point> reached_;
};

}  // namespace slime::sim
