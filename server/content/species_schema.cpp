// The keys of [species.NAME].
#include <fmt/format.h>

#include <algorithm>

#include "common/words.hpp"
#include "server/content/schema.hpp"

namespace slime::content {
namespace {

using sim::Point;

constexpr std::size_t kMaxSpecies = 64;
constexpr std::array<std::string_view, 6> kBrainNames{"scorer",  "flooder", "patroller",
                                                      "climber", "roamer",  "guardian"};
constexpr std::array<std::string_view, 5> kTacticNames{"bite", "surround", "carry", "shove", "charge"};

void describe_points(Fields& f, Key key, std::vector<Point>& points, Range range, Range count) {
  std::vector<std::vector<int>> rows;
  rows.reserve(points.size());
  for (const Point point : points) rows.push_back({point.x, point.y});
  f.rows(key, rows, range, {2, 2}, count);
  points.clear();
  for (const std::vector<int>& row : rows) points.emplace_back(row[0], row[1]);
}

bool is_clockwise_before(Point a, Point b) {
  const auto is_western = [](Point move) { return move.x < 0 || (move.x == 0 && move.y > 0); };
  if (is_western(a) != is_western(b)) return is_western(b);
  const int turn = a.x * b.y - a.y * b.x;
  return turn != 0 ? turn > 0 : squared_distance(a, {}) < squared_distance(b, {});
}

void describe_moves(Fields& f, sim::Species& species) {
  std::vector<Point>& moves = species.moves;
  describe_points(f, {"moves", "Its move pattern, as [x, y] offsets. North is [0, -1]."}, moves,
                  {-sim::kMaxLeap, sim::kMaxLeap}, {1, 32});
  if (std::ranges::find(moves, Point()) != moves.end()) f.reject("moves", "must not hold [0, 0]");
  std::ranges::sort(moves, is_clockwise_before);
  if (std::ranges::adjacent_find(moves) != moves.end()) f.reject("moves", "holds a move twice");
  const auto count_within = [&](int steps, int tiles) {
    return std::ranges::count_if(
        moves, [&](Point move) { return steps_between(move, {}) <= steps && tiles_between(move, {}) <= tiles; });
  };
  const bool walks = count_within(1, 1) == 4 && (moves.size() == 4 || (moves.size() == 8 && count_within(2, 1) == 8));
  if (species.brain != sim::Brain::Scorer && !walks) {
    f.reject("moves", "must be the four steps or all eight, for any brain but a scorer");
  }
}

// A new species starts as a copy of another.
sim::Species& find_or_add_species(Fields& f, const std::string& name, std::vector<sim::Species>& all,
                                  const std::vector<std::string>& known) {
  const auto named = [&](const std::string& wanted) {
    return std::ranges::find(all.begin() + sim::kFirstCreatureSpecies, all.end(), wanted, &sim::Species::name);
  };
  if (named(name) != all.end() && !f.gives("like")) return *named(name);
  if (!f.gives("like") && !f.gives("brain")) {
    f.reject("", "is a new species, so it needs 'like' or 'brain'." + did_you_mean(name, known));
  }
  if (!is_plain_name(name) || name == all[sim::kPlayerSpecies].name || name == all[sim::kWildSpecies].name) {
    f.reject("", "must have a name of its own, of up to 32 letters, digits and underscores");
  }
  std::string like = known.empty() ? "" : known.front();
  f.text({"like"}, like);
  const auto model = named(plain_word(like));
  if (model == all.end() && f.gives("like")) f.reject("like", "names no species." + did_you_mean(like, known));
  sim::Species copy = model == all.end() ? sim::Species{} : *model;
  copy.name = name;
  copy.per_hundred = 0;
  copy.posts.clear();
  if (named(name) != all.end()) return *named(name) = copy;
  if (all.size() == kMaxSpecies) f.reject("", fmt::format("is past the limit of {} species", kMaxSpecies));
  return all.emplace_back(copy);
}

void describe_one_species(Fields& f, sim::Species& species) {
  constexpr Range kTicks{1, sim::kMaxStepTicks};
  constexpr Range kSense{0, 20};
  f.integer({"per_hundred", "How many there are for each hundred contestants."}, species.per_hundred, {0, 1000});
  describe_points(f, {"posts", "Tiles of a drawn map, as [x, y], that each start with one."}, species.posts,
                  {0, sim::kMaxSide - 1}, {0, 10'000});
  f.integer({"wave_seconds", "How often as many again arrive."}, species.wave_seconds, {1, 3600, "never", 0});
  f.text({"look", "The sprite that clients draw: a built-in species' name."}, species.look);
  species.look = plain_word(species.look);
  if (!is_plain_name(species.look)) f.reject("look", "must be the name of a species, such as \"rat\"");
  f.choice({"brain", "How it decides."}, species.brain, kBrainNames);
  species.role = species.brain == sim::Brain::Guardian ? sim::Role::Ally : sim::Role::Enemy;
  f.choice({"tactic", "How a roamer attacks."}, species.tactic, kTacticNames);
  describe_moves(f, species);
  f.integer({"step_ticks", "The time of a move. A climber reaches only this speed divided by 2 or 2.5."},
            species.step_ticks, kTicks);
  f.integer({"mass", "A body pushes those that weigh less."}, species.mass, {1, 10'000});
  f.integer({"health", "In points."}, species.health, {1, 1000});
  f.integer({"damage", "Points that a blow or shot takes."}, species.damage, {0, 1000});
  f.integer({"attack_ticks", "The time of a blow, a shot or a chew."}, species.attack_ticks,
            {1, 2 * sim::kMaxStepTicks});
  f.integer({"shot_range", "How far a patroller or guardian shoots, in tiles."}, species.shot_range, {0, 12});
  f.integer({"knockback", "Tiles that a charge sends its victim."}, species.knockback, {0, 8});
  f.flag({"fireproof", "Whether magma leaves it unhurt."}, species.fireproof);
  f.integer({"sight", "How far it sees, in steps. Walls block it."}, species.sight, kSense);
  f.integer({"hearing", "How far it hears steps, building and duels. Walls do not matter."}, species.hearing, kSense);
  f.integer({"reaction_ticks", "From noticing prey to acting on it."}, species.reaction_ticks, {0, 1200});
  f.integer({"memory_ticks", "How long it pursues prey that it has lost."}, species.memory_ticks, {0, 1200});
}

}  // namespace

void describe_species(Fields& f, Draft& draft) {
  std::vector<sim::Species>& all = draft.rules.species;
  std::vector<std::string> names;
  std::ranges::transform(all.begin() + sim::kFirstCreatureSpecies, all.end(), std::back_inserter(names),
                         &sim::Species::name);
  f.named_sections({"species", "Creatures. A new one may start as a copy of another, with like = \"NAME\"."}, names,
                   [&](const std::string& name, Fields& fields) {
                     describe_one_species(fields, find_or_add_species(fields, name, all, names));
                     if (fields.gives("posts")) draft.origins["species." + name + ".posts"] = fields.origin("posts");
                   });
}

}  // namespace slime::content
