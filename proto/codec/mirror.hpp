// A viewer's copy of a match: snapshots in, current view out.
#pragma once

#include <cstdint>
#include <map>
#include <stdexcept>
#include <unordered_map>
#include <utility>

#include "proto/codec/tile_map.hpp"
#include "slime/v1/session.pb.h"

namespace slime::codec {

// The server said something impossible. The text is a plain sentence.
class BadSnapshot : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// A keyframe lists its bodies in order of id.
void sort_bodies(v1::Snapshot& keyframe);

// Whatever a mirror holds has been checked: positions lie on the map, and species, materials and hands are known.
// Events are not kept; read them from the snapshot that was applied.
class Mirror {
 public:
  using Bodies = std::unordered_map<std::uint32_t, v1::Body>;
  using TileKey = std::pair<std::uint32_t, std::uint32_t>;  // y, then x: reading order.

  // Takes a match start, a keyframe or a delta, and ignores other messages. Throws BadSnapshot.
  void apply(const v1::ServerMessage& message);

  // True from a match's first keyframe on, until a snapshot is refused.
  bool has_view() const { return has_view_; }
  const v1::MatchStart& match() const { return match_; }
  const TileMap& tiles() const { return tiles_; }

  std::uint32_t tick() const { return head_.tick(); }
  std::uint32_t ack() const { return head_.ack(); }
  std::uint32_t focus() const { return head_.focus(); }
  const v1::Window& window() const { return head_.window(); }
  const v1::Status& status() const { return head_.status(); }
  const v1::Self& self() const { return head_.self(); }  // Its body is 0 for a spectator.

  const Bodies& bodies() const { return bodies_; }
  const v1::Body* find_body(std::uint32_t id) const;
  // Whom the focus is duelling, or null. In the final pairing it may be outside the window, and then has no position.
  const v1::Body* foe() const;
  const std::map<TileKey, v1::Pile>& piles() const { return piles_; }
  const v1::Pile* find_pile(int x, int y) const;
  // In a replay, a tile's reach mask. Otherwise 0.
  std::uint32_t reach(int x, int y) const;

  // The whole view as a keyframe, with bodies in order of id and tiles in reading order.
  v1::Snapshot keyframe() const;

 private:
  void start(const v1::MatchStart& match);
  void apply_keyframe(const v1::Snapshot& keyframe);
  void apply_delta(const v1::Snapshot& delta);
  void apply_contents(const v1::Snapshot& snapshot);
  void apply_step(std::uint32_t step);
  void check(const v1::Body& body) const;
  void put(const v1::Pile& pile);
  void put(const v1::TileReach& tile);
  void follow_focus();
  void check_on_map(std::uint32_t x, std::uint32_t y) const;
  std::uint32_t first_reach(std::uint32_t x, std::uint32_t y) const;

  v1::MatchStart match_;
  TileMap tiles_;
  bool has_view_ = false;
  v1::Snapshot head_;  // The fields of a keyframe that are not lists.
  Bodies bodies_;
  std::map<TileKey, v1::Pile> piles_;
  std::map<TileKey, v1::TileReach> changed_reach_;
};

}  // namespace slime::codec
