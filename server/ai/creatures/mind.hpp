// What a creature remembers, and what it has to hand while it thinks.
#pragma once

#include <optional>
#include <vector>

#include "server/ai/searches.hpp"
#include "server/sim/world.hpp"

namespace slime::ai {

// What it knows of its prey.
struct Trail {
  sim::BodyId prey = sim::kNobody;
  sim::Point at;  // Where it was last seen or heard.
  sim::Tick noticed_at = 0;
  sim::Tick sensed_at = 0;
  bool is_in_sight = false;
};

// A way round an obstacle.
struct Detour {
  sim::Way heading = sim::Way::North;
  int turn = 1;  // In eighths: to the right, or -1 for the left.
  int steps_left = 0;
  int distance_at_start = 0;
};

struct Mind {
  Trail trail;
  sim::Tick thought_at = 0;

  // Roamers and guardians.
  sim::Mood state = sim::Mood::Idle;
  std::optional<sim::Point> waypoint;
  Detour detour;
  sim::Tick decide_at = 0;       // When the fuzzy rules get their next say about an enemy.
  int health = 0;                // When it last decided.
  std::optional<sim::Way> side;  // Of the prey, for those that surround it.

  // Patrollers.
  std::vector<sim::Point> route;
  std::size_t stop = 0;
  std::optional<sim::Point> noise;

  // Those that use A*.
  std::vector<sim::Point> path;  // Goal first.
  sim::Point path_goal;

  // Climbers: the time of a step at top speed, and now.
  int top_pace = 0;
  int pace = 0;

  // Guardians.
  sim::BodyId ward = sim::kNobody;
  int ward_health = 0;
  int recent_harm = 0;
  sim::Tick helps_until = 0;
  sim::Tick hints_from = 0;
  std::uint32_t hints_given = 0;
};

// Minds exist only for creatures, whose ids come after the contestants'.
struct Minds {
  std::uint32_t first_id = 0;
  std::vector<Mind> rows;
  std::uint32_t enemy_hints = 0;  // A bit for the Hint about each kind of enemy that there has been.

  bool has(sim::BodyId id) const { return number(id) - first_id < rows.size(); }
  Mind& operator[](sim::BodyId id) { return rows[number(id) - first_id]; }
  const Mind& operator[](sim::BodyId id) const { return rows[number(id) - first_id]; }
};

// One creature, in the middle of its turn.
struct Creature {
  const sim::World& world;
  sim::Dice& dice;
  Searches& searches;
  const Minds& minds;
  sim::Turn& turn;
  Mind& mind;
  sim::BodyId id = turn.body;
  const sim::Body& body = world.bodies[id];
  const sim::Species& species = world.species_of(id);

  // For every brain but the scorer's, a pattern is the four steps or all eight.
  sim::WayMask ways() const { return species.moves.size() == 8 ? sim::kAllWaysMask : sim::kCardinalMask; }
  // Safe, and with nobody there.
  bool is_clear(sim::Way way) const {
    return sim::all_of(has(world.terrain[body.cell].safe, way),
                       world.is_free(world.occupant.next_cell(body.cell, way)));
  }
  sim::WayMask clear_ways() const;

  void step(sim::Way way) {
    turn.act = sim::Act::Step;
    turn.way = way;
  }
  // Its move takes that long, if that is slower than usual.
  void slow_to(int ticks) {
    turn.slowness_ticks = std::clamp(ticks, species.step_ticks, sim::kMaxStepTicks) - species.step_ticks;
  }
  // To a tile of its pattern.
  void move_to(sim::Point to);
  void strike(sim::Point at) {
    turn.act = sim::Act::Strike;
    turn.to = at;
  }
  // Shoots or strikes its prey if it can.
  bool try_attack();
  // Now and then, a harmless move of its pattern.
  void wander();

  enum class Progress { Moving, Blocked, Ended };
  // A step along an A* path. It has ended at the goal, or as near as it can get.
  Progress follow_path_to(sim::Point goal);
};

}  // namespace slime::ai
