#include "server/sim/storm.hpp"

#include "server/sim/building.hpp"
#include "server/sim/damage.hpp"

namespace slime::sim {
namespace {

constexpr int kCentreTries = 64;
constexpr int kShortestStageSeconds = 30;
constexpr int kStageSecondsPerTenTiles = 3;  // Of the arena's side: slow enough for a wild slime to keep ahead.

int distance_rounded_up(Point a, Point b) { return root_rounded_up(squared_distance(a, b)); }

std::optional<Point> draw_centre(const Layout& layout, const Ring& allowed, SecretDice& dice) {
  for (int tries = 0; tries < kCentreTries; ++tries) {
    const Point at = dice.tile_near(allowed.centre, allowed.radius);
    if (allowed.contains(at) && layout.is_home(at)) return at;
  }
  return std::nullopt;
}

Point home_nearest(const Layout& layout, Point wanted) {
  if (layout.spots.empty() || layout.tiles[wanted].is_home()) return wanted;
  return *std::ranges::min_element(layout.spots, {}, [&](Point spot) { return squared_distance(spot, wanted); });
}

// Part of the way from one ring to one inside it. However it is rounded, it still holds the inner one.
Ring ring_between(const Ring& outer, const Ring& inner, int done, int total) {
  const auto blend = [&](int from, int to) { return to + (from - to) * (total - done) / total; };
  const Point centre(blend(outer.centre.x, inner.centre.x), blend(outer.centre.y, inner.centre.y));
  return {centre,
          std::max(blend(outer.radius, inner.radius), inner.radius + distance_rounded_up(centre, inner.centre))};
}

void move_ring(World& world) {
  Storm& storm = world.storm;
  const StormStage& stage = storm.stages[storm.stage];
  if (world.now <= stage.closing_starts || world.now > stage.closing_ends) return;
  storm.ring = ring_between(storm.last, stage.ring, (world.now - stage.closing_starts) / kTicksPerSecond,
                            (stage.closing_ends - stage.closing_starts) / kTicksPerSecond);
  world.status_changed_at = world.now;
  if (world.now < stage.closing_ends || storm.stage + 1 == std::ssize(storm.stages)) return;
  storm.last = storm.ring;
  storm.next = storm.stages[++storm.stage].ring;
  world.emit({.kind = EventKind::StormStage, .amount = storm.stage + 1});
}

void hurt_outsiders(World& world, std::span<const BodyId> bodies, int damage) {
  const Ring ring = world.storm.ring;
  for (const BodyId id : bodies) {
    if (!ring.contains(world.bodies[id].at)) hurt(world, id, damage, Cause::Storm);
  }
}

}  // namespace

Storm plan_storm(const StormRules& rules, const Layout& layout, const Seed& seed, Tick start) {
  const Point middle(layout.tiles.width() / 2, layout.tiles.height() / 2);
  Storm storm{.ring = {middle}, .next = {middle, 0}};
  if (!rules.enabled) return storm;

  const int side = std::max(layout.tiles.width(), layout.tiles.height());
  const int stage_seconds = rules.stage_seconds != kAuto
                                ? rules.stage_seconds
                                : std::max(kShortestStageSeconds, side * kStageSecondsPerTenTiles / 10);
  const int closing_seconds = std::max(1, stage_seconds * rules.closing_percent / 100);
  const Point centre = home_nearest(layout, middle);
  storm.ring = storm.last = {centre, distance_rounded_up({}, middle) + distance_rounded_up(middle, centre) + 1};

  SecretDice dice(seed, Stream::Storm);
  Ring ring = storm.ring;
  for (int stage = 0; stage <= std::ssize(rules.radius_percents); ++stage) {
    const int share = stage < std::ssize(rules.radius_percents) ? side * rules.radius_percents[stage] / 100 : 0;
    const int radius = std::min(ring.radius, std::max(rules.last_radius, share));
    ring = {draw_centre(layout, {ring.centre, ring.radius - radius}, dice).value_or(ring.centre), radius};
    const Tick starts = start + (rules.delay_seconds + stage * stage_seconds) * kTicksPerSecond;
    storm.stages.push_back({ring, starts, starts + closing_seconds * kTicksPerSecond});
  }
  storm.next = storm.stages.front().ring;
  return storm;
}

void blow_storm(World& world) {
  if (world.storm.stages.empty() || world.now <= world.storm.stages.front().closing_starts) return;
  const Ring before = world.storm.ring;
  move_ring(world);
  const std::vector<int>& damage = world.rules->storm.damage;
  const int points = damage[std::min<std::size_t>(world.storm.stage, damage.size() - 1)];
  hurt_outsiders(world, world.contestants, points);
  hurt_outsiders(world, world.creatures, points);
  // Nobody can build in the storm, so blocks are caught only when the ring moves.
  if (world.storm.ring != before) crumble_outside(world, world.storm.ring);
}

bool is_at_last_ring(const World& world) {
  return !world.storm.stages.empty() && world.now >= world.storm.stages.back().closing_ends;
}

}  // namespace slime::sim
