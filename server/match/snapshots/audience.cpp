#include "server/match/snapshots/audience.hpp"

namespace slime::match {

using namespace sim;

namespace {

bool can_be_followed(const World& world, BodyId id) {
  return world.bodies.has(id) && world.bodies[id].is_alive() && world.bodies[id].is_contestant();
}

// By id, and among the players while there is another.
BodyId next_to_follow(const World& world, BodyId last) {
  const bool has_other_player = std::ranges::any_of(world.living_players, [&](BodyId id) { return id != last; });
  const std::vector<BodyId>& all = has_other_player ? world.living_players : world.contestants;
  if (all.empty()) return last == kNobody ? BodyId{1} : last;
  return std::ranges::min(all, {}, [&](BodyId id) { return number(id) - number(last) - 1; });
}

}  // namespace

BodyId choose_focus(const World& world, std::optional<SeatId> seat, BodyId last_focus, std::optional<BodyId> wish) {
  if (seat) {
    const BodyId own = world.players[*seat].body;
    if (world.records[own].eliminated_at >= world.now) return own;
    if (last_focus == kNobody) last_focus = own;
  }
  if (wish && can_be_followed(world, *wish)) return *wish;
  if (wish == kNobody || last_focus == kNobody) return next_to_follow(world, last_focus);
  const Record& last = world.records[last_focus];
  if (last.eliminated_at >= world.now) return last_focus;
  return can_be_followed(world, last.eliminated_by) ? last.eliminated_by : next_to_follow(world, last_focus);
}

BodyId far_foe_of(const World& world, const Gaze& gaze) {
  const BodyId foe = world.bodies[gaze.focus].foe;
  return foe != kNobody && !gaze.window.contains(world.bodies[foe].at) ? foe : kNobody;
}

void fill_far_foe(const World& world, BodyId foe, v1::Body& out) {
  fill_body(world, foe, out);
  out.clear_x();
  out.clear_y();
}

const std::vector<News>& NewsDesk::gather(const World& world) {
  if (std::exchange(gathered_at_, world.now) == world.now) return news_;
  news_.clear();
  for (const Event& event : world.events) {
    if (event.kind < EventKind::Spawned) news_.push_back({&event, event.kind == EventKind::ShrineReached});
  }
  offer_to_feed(world, Role::Player);
  offer_to_feed(world, Role::Wild);
  return news_;
}

void NewsDesk::offer_to_feed(const World& world, Role role) {
  for (News& news : news_) {
    if (feed_free_at_.front() > world.now) return;
    if (news.event->kind != EventKind::Eliminated || world.bodies[news.event->body].role != role) continue;
    news.is_in_feed = true;
    std::shift_left(feed_free_at_.begin(), feed_free_at_.end(), 1);
    feed_free_at_.back() = world.now + kTicksPerSecond;
  }
}

}  // namespace slime::match
