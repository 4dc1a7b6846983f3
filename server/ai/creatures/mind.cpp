#include "server/ai/creatures/mind.hpp"

#include "server/sim/combat.hpp"

namespace slime::ai {

using namespace sim;

WayMask Creature::clear_ways() const {
  WayMask clear = 0;
  for (const Way way : kAllWays) clear |= is_clear(way) ? bit(way) : 0;
  return clear & ways();
}

void Creature::move_to(Point to) {
  step(way_of(to - body.at));
  turn.to = to;
  if (tiles_between(body.at, to) > 1) turn.act = Act::Leap;
}

bool Creature::try_attack() {
  const BodyId prey = mind.trail.prey;
  if (prey == kNobody || !world.bodies[prey].is_alive() || world.bodies[prey].is_duelling()) return false;
  if (species.shot_range > 0 && can_shoot(world, id, prey)) {
    turn.act = Act::Shoot;
    turn.other = prey;
    return true;
  }
  if (!can_hit(world, id, prey)) return false;
  strike(world.bodies[prey].at);
  return true;
}

void Creature::wander() {
  const std::size_t draw = dice.below(2 * species.moves.size());
  if (draw >= species.moves.size()) return;
  const Point to = body.at + species.moves[draw];
  if (world.terrain.allows_move(body.at, to) && world.is_free(to) && world.terrain[to].surface < Surface::Ice)
    move_to(to);
}

Creature::Progress Creature::follow_path_to(Point goal) {
  std::vector<Point>& path = mind.path;
  if (!path.empty() && path.back() == body.at) path.pop_back();
  if (body.at == goal) return Progress::Ended;
  const bool is_on_path = !path.empty() && mind.path_goal == goal && tiles_between(body.at, path.back()) == 1 &&
                          has(world.terrain[body.at].safe, way_of(path.back() - body.at));
  if (!is_on_path) {
    if (!searches.find_path(world.now, body.at, goal, ways(), path)) return Progress::Blocked;
    mind.path_goal = goal;
    if (path.empty()) return Progress::Ended;
  }
  const Way way = way_of(path.back() - body.at);
  if (is_clear(way)) return step(way), Progress::Moving;
  if (path.size() == 1) return Progress::Ended;
  // A* does not see bodies, so go round this one.
  const int side = dice.percent(50) ? 1 : -1;
  for (const int eighths : {side, -side, 2 * side, -2 * side}) {
    if (has(ways(), turned(way, eighths)) && is_clear(turned(way, eighths)))
      return step(turned(way, eighths)), Progress::Moving;
  }
  return Progress::Blocked;
}

}  // namespace slime::ai
