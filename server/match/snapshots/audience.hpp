// Whom a viewer follows, and which events it is told of.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "server/match/wire.hpp"

namespace slime::match {

// What a viewer looks at in one tick.
struct Gaze {
  std::optional<sim::SeatId> seat;
  sim::BodyId focus = sim::kNobody;  // Nobody for the whole arena.
  sim::Rect window;

  bool sees_all() const { return focus == sim::kNobody; }
};

// A seat's own slime until the tick after it falls. Then the one that it wishes for, or its victor, or the next one.
sim::BodyId choose_focus(const sim::World& world, std::optional<sim::SeatId> seat, sim::BodyId last_focus,
                         std::optional<sim::BodyId> wish);

// The focus's foe, if the final pairing has put it outside the window.
sim::BodyId far_foe_of(const sim::World& world, const Gaze& gaze);
void fill_far_foe(const sim::World& world, sim::BodyId foe, v1::Body& out);

// One of a tick's events that players may be told of.
struct News {
  const sim::Event* event;
  bool is_in_feed = false;  // Everyone hears of it, however far away.

  bool concerns(const Gaze& gaze) const {
    return !gaze.sees_all() && (event->body == gaze.focus || event->other == gaze.focus);
  }
  // How the viewer is told, if at all.
  std::optional<Distance> distance_for(const Gaze& gaze) const {
    if (event->kind == sim::EventKind::Hint && !gaze.sees_all() && !concerns(gaze)) return std::nullopt;
    if (gaze.window.contains(event->at)) return Distance::Near;
    return is_in_feed || concerns(gaze) ? std::optional(Distance::Distant) : std::nullopt;
  }
};

// Picks each tick's news, with at most four distant eliminations in any second.
class NewsDesk {
 public:
  const std::vector<News>& gather(const sim::World& world);

 private:
  void offer_to_feed(const sim::World& world, sim::Role role);

  sim::Tick gathered_at_ = -1;
  std::vector<News> news_;
  std::array<sim::Tick, 4> feed_free_at_{};  // Oldest first.
};

}  // namespace slime::match
