// A tick's changes to bodies, sorted by row so that a viewer looks only at those near its window.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "server/sim/world.hpp"

namespace slime::match {

struct Change {
  enum class Kind : std::uint8_t {
    Step,   // One tile, and nothing else about it changed.
    Whole,  // Whoever can see `at` needs the whole body.
    Left,   // It is no longer at `from`, and did not get to `at` by a plain step. Listed under the row that it left.
  };

  sim::Point at;
  sim::Point from;
  sim::BodyId body;
  std::array<char, 4> step_bytes;  // The packed step as a varint.
  std::uint8_t step_size;
  Kind kind;
};

class Changes {
 public:
  void gather(const sim::World& world);

  std::span<const Change> in_rows(int top, int bottom) const;
  bool has_changed(sim::BodyId id) const { return marks_[id].changed_at == now_; }

 private:
  struct Mark {
    sim::Tick changed_at = -1;
    sim::Tick touched_at = -1;
  };

  void add(const sim::World& world, sim::BodyId id, sim::Point from);
  void sort_by_row(int rows);

  sim::Tick now_ = -1;
  sim::Column<sim::BodyId, Mark> marks_;
  std::vector<Change> unsorted_;
  std::vector<Change> sorted_;
  std::vector<std::uint32_t> row_starts_;
};

}  // namespace slime::match
