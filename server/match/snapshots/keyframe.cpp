#include "server/match/snapshots/keyframe.hpp"

#include "proto/codec/mirror.hpp"
#include "server/ai/brains.hpp"

namespace slime::match {

using namespace sim;

namespace {

// A mask can differ from its first value only next to a block.
void fill_changed_reach(const World& world, std::string_view first_reach, v1::Snapshot& out) {
  const Rect bounds = world.terrain.bounds();
  std::vector<Point> changed;
  world.terrain.piles().for_each_in(bounds, [&](Point pile) {
    for_each_tile(Rect::around(pile, 1, 1).clipped_to(bounds), [&](Point at) {
      if (world.terrain[at].reach != static_cast<WayMask>(first_reach[at.y * bounds.width() + at.x]))
        changed.push_back(at);
    });
  });
  sort_distinct(changed);
  for (const Point at : changed) fill_tile_reach(world, at, *out.add_reach());
}

}  // namespace

void fill_body_for(const Match& match, const Gaze& gaze, BodyId id, v1::Body& out) {
  fill_body(match.world(), id, out);
  if (!gaze.sees_all()) return;
  const std::span<const Point> plan = match.brains().plan_of(id);
  std::for_each(plan.rbegin(), plan.rend(), [&](Point at) { to_wire(at, *out.add_path()); });
}

void fill_tile_reach(const World& world, Point at, v1::TileReach& out) {
  out.set_x(at.x);
  out.set_y(at.y);
  out.set_reach(world.terrain[at].reach);
}

void fill_keyframe(const Match& match, const Gaze& gaze, std::string_view first_reach, v1::Snapshot& out) {
  const World& world = match.world();
  out.set_tick(world.now);
  out.set_focus(number(gaze.focus));
  v1::Window& window = *out.mutable_window();
  window.set_left(gaze.window.left);
  window.set_top(gaze.window.top);
  window.set_width(gaze.window.width());
  window.set_height(gaze.window.height());
  world.for_each_body_in(gaze.window, [&](BodyId id) { fill_body_for(match, gaze, id, *out.add_bodies()); });
  codec::sort_bodies(out);
  world.terrain.piles().for_each_in(gaze.window, [&](Point at) { fill_pile(world, at, *out.add_piles()); });
  fill_status(world, *out.mutable_status());
  if (const BodyId foe = far_foe_of(world, gaze); foe != kNobody) fill_far_foe(world, foe, *out.mutable_far_foe());
  if (gaze.sees_all()) fill_changed_reach(world, first_reach, out);
  if (!gaze.seat) return;
  fill_self(world, *gaze.seat, *out.mutable_self());
  out.set_ack(world.players[*gaze.seat].acknowledged);
}

}  // namespace slime::match
