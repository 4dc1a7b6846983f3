// Makes deltas by copying. Joined protobuf messages merge, so each field of a Snapshot is encoded once a tick, as a
// piece of its own, and a viewer's delta is the pieces in its window, end to end.
#pragma once

#include <google/protobuf/arena.h>

#include <string>
#include <vector>

#include "server/match/broadcast.hpp"
#include "server/match/match.hpp"
#include "server/match/snapshots/audience.hpp"
#include "server/match/snapshots/changes.hpp"

namespace slime::match {

// What a viewer had before this tick.
struct Baseline {
  sim::Rect window;
  sim::Tick quiet_ticks = 0;  // Since its last frame.
  std::uint32_t ack = 0;
};

class DeltaWriter {
 public:
  explicit DeltaWriter(const Match& match);

  Urgency write(const Gaze& gaze, const Baseline& baseline, const std::vector<News>& news, std::string& out);

 private:
  // Where an encoded field lies in pieces_. It holds for one tick.
  struct Piece {
    sim::Tick made_at = -1;
    std::uint32_t start = 0;
    std::uint32_t size = 0;
  };

  void prepare();
  void add_changes(const Gaze& gaze, const sim::Rect& old_window);
  void add_rare_change(const Gaze& gaze, const sim::Rect& kept, const Change& change);
  void add_uncovered(const Gaze& gaze, const sim::Rect& old_window);
  void add_tiles(const Gaze& gaze);
  void add_plans(const Gaze& gaze);
  void add_news(const Gaze& gaze, const std::vector<News>& news);
  void add_private_fields(const Gaze& gaze, const Baseline& baseline);
  void add_body(const Gaze& gaze, sim::BodyId id);
  void add_number(int field, std::uint32_t value);
  void note_nearness(const Gaze& gaze, sim::Point at);
  void append_frame(std::string& out) const;

  // Encodes a message as a field of the delta in hand.
  template <class Message, class Fill>
  void add_field(int field, const Fill& fill);
  // The same, for one that other viewers may want too.
  template <class Message, class Fill>
  void add_shared(Piece& piece, int field, const Fill& fill);

  const Match& match_;
  const sim::World* world_ = nullptr;
  sim::Tick prepared_at_ = -1;
  Changes changes_;
  std::string pieces_;
  sim::Column<sim::BodyId, Piece> body_pieces_;
  std::vector<std::array<Piece, 2>> news_pieces_;  // By Distance.
  std::vector<sim::Point> tiles_;
  std::vector<Piece> tile_pieces_;
  Piece status_piece_;
  std::vector<char> arena_block_;
  google::protobuf::Arena
      arena_;  // Messages live here for as long as it takes to encode them, which allocates nothing.

  // The delta in hand.
  std::vector<char> steps_;
  std::size_t steps_size_ = 0;
  std::string fields_;
  bool is_urgent_ = false;
};

}  // namespace slime::match
