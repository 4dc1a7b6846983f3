#include "server/match/snapshots/changes.hpp"

#include <google/protobuf/io/coded_stream.h>

#include <numeric>

#include "proto/codec/step.hpp"

namespace slime::match {

using namespace sim;

namespace {

int row_of(const Change& change) { return change.kind == Change::Kind::Left ? change.from.y : change.at.y; }

}  // namespace

void Changes::gather(const World& world) {
  now_ = world.now;
  marks_.rows.resize(world.bodies.rows.size());
  unsorted_.clear();
  for (const BodyId id : world.touched) marks_[id].touched_at = now_;
  for (const Move& move : world.moves) add(world, move.body, move.from);
  for (const BodyId id : world.touched) {
    if (!has_changed(id)) add(world, id, world.bodies[id].at);
  }
  sort_by_row(world.occupant.height());
}

void Changes::add(const World& world, BodyId id, Point from) {
  const Body& body = world.bodies[id];
  marks_[id].changed_at = now_;
  Change change{.at = body.at, .from = from, .body = id, .kind = Change::Kind::Whole};
  // A creature's open moves change with every step.
  if (marks_[id].touched_at != now_ && body.is_contestant() && tiles_between(from, body.at) == 1) {
    auto* bytes = reinterpret_cast<std::uint8_t*>(change.step_bytes.data());
    const std::uint32_t step = codec::pack_step(number(id), number(way_of(body.at - from)));
    change.step_size = google::protobuf::io::CodedOutputStream::WriteVarint32ToArray(step, bytes) - bytes;
    change.kind = Change::Kind::Step;
  }
  if (body.is_alive()) unsorted_.push_back(change);
  if (change.kind == Change::Kind::Step || (body.is_alive() && from == body.at)) return;
  change.kind = Change::Kind::Left;
  unsorted_.push_back(change);
}

void Changes::sort_by_row(int rows) {
  row_starts_.assign(rows + 2, 0);
  for (const Change& change : unsorted_) ++row_starts_[row_of(change) + 2];
  std::partial_sum(row_starts_.begin(), row_starts_.end(), row_starts_.begin());
  sorted_.resize(unsorted_.size());
  for (const Change& change : unsorted_) sorted_[row_starts_[row_of(change) + 1]++] = change;
}

std::span<const Change> Changes::in_rows(int top, int bottom) const {
  const int rows = static_cast<int>(row_starts_.size()) - 2;
  return {sorted_.begin() + row_starts_[std::clamp(top, 0, rows)],
          sorted_.begin() + row_starts_[std::clamp(bottom + 1, 0, rows)]};
}

}  // namespace slime::match
