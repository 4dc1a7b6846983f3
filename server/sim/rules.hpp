// Every number of the game. The values come from a preset, whose schema says what each one means.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "server/sim/geometry.hpp"
#include "server/sim/ids.hpp"

namespace slime::sim {

constexpr int kAuto = 0;
constexpr int kMaxContestants = 200'000;
constexpr int kMaxMaterials = 8;
constexpr int kMaxStepTicks = 31;  // A jump takes twice as long, and must still fit the wheel.
constexpr int kMaxLeap = 3;

enum class Theme : std::uint8_t { Meadow, Earth, Fire, Ice, Air, Dungeon, Mansion, Siege };
inline constexpr std::array<std::string_view, 8> kThemeNames{"meadow", "earth",   "fire",    "ice",
                                                             "air",    "dungeon", "mansion", "siege"};

enum class Role : std::uint8_t { Player, Wild, Enemy, Ally };
enum class Brain : std::uint8_t { Scorer, Flooder, Patroller, Climber, Roamer, Guardian };
enum class Tactic : std::uint8_t { Bite, Surround, Carry, Shove, Charge };

// The two kinds of slime come first, and use only the fields down to `mass`.
struct Species {
  std::string name;
  Role role = Role::Enemy;
  std::string look;
  int step_ticks = 0;
  int mass = 0;

  Brain brain = Brain::Scorer;
  Tactic tactic = Tactic::Bite;
  std::vector<Point> moves;  // Clockwise from north.
  int health = 0;
  int damage = 0;
  int attack_ticks = 0;
  int shot_range = 0;
  int knockback = 0;
  bool fireproof = false;
  int sight = 0;
  int hearing = 0;
  int reaction_ticks = 0;
  int memory_ticks = 0;

  int per_hundred = 0;
  int wave_seconds = 0;
  std::vector<Point> posts;
};

constexpr std::uint8_t kPlayerSpecies = 0;
constexpr std::uint8_t kWildSpecies = 1;
constexpr std::uint8_t kFirstCreatureSpecies = 2;

using AttackTable = std::array<int, 3>;  // Weights, indexed by Hand.

struct DuelRules {
  bool enabled = false;
  int round_ticks = 0;
  int fight_percent = 0;
  int reroll_ticks = 0;
  int coin_from_tie = 0;
  int grace_ticks = 0;
  int warm_up_throws = 0;
  std::vector<AttackTable> tables;
};

struct StormRules {
  bool enabled = false;
  int delay_seconds = 0;
  int stage_seconds = kAuto;
  int closing_percent = 0;
  std::vector<int> radius_percents;  // Of every ring but the last.
  int last_radius = 0;
  std::vector<int> damage;  // By stage; the last entry holds for later ones.
  int last_ring_seconds = 0;
};

struct ShowdownRules {
  bool enabled = false;
  int contestants = 0;
};

struct TerrainRules {
  int burn_damage = 0;
  int burn_ticks = 0;
  int slide_tiles = 0;
  int slide_ticks = 0;
};

struct Material {
  std::string name;
  int durability = 0;
  int at_start = 0;
  int crate_odds = 0;
};

struct BuildingRules {
  bool enabled = false;
  int action_ticks = 0;
  int max_carried = 0;
  int crates_per_hundred = 0;
  int crate_blocks = 0;
  std::vector<Material> materials;  // Weakest first.
};

struct StoryLevel {
  Theme theme = Theme::Meadow;
  std::uint8_t animal = 0;  // A species.
};

struct StoryRules {
  bool enabled = false;
  int max_players = 0;
  std::vector<StoryLevel> levels;
  int animals_per_level = 0;
  int level_seconds = 0;
  int attempts = 0;
  int pause_ticks = 0;
};

struct Rules {
  int contestants = 0;
  int notice_range = 0;
  int toward_range = 0;
  int toward_after_ticks = 0;
  int time_limit_seconds = 0;
  int heart_points = 0;
  int hearts = 0;
  int max_hearts = 0;
  int grace_ticks = 0;
  bool guardians = false;
  DuelRules duels;
  StormRules storm;
  ShowdownRules showdown;
  TerrainRules terrain;
  BuildingRules building;
  StoryRules story;
  std::vector<Species> species;
};

// `per_hundred` for each hundred contestants, rounded up.
constexpr int scaled(int per_hundred, std::size_t contestants) {
  return static_cast<int>((per_hundred * contestants + 99) / 100);
}

}  // namespace slime::sim
