#include "tests/support/arena.hpp"

#include <algorithm>

#include "common/words.hpp"
#include "server/content/maps/drawn.hpp"
#include "server/sim/spawning.hpp"

namespace slime::sim {

void PrintTo(Point point, std::ostream* out) { *out << '(' << point.x << ", " << point.y << ')'; }

}  // namespace slime::sim

namespace slime::testing {
namespace {

constexpr std::string_view kPlayers = "PQR";
constexpr std::string_view kWildSlimes = "abcd?";  // '?' is a bystander.
const std::map<char, std::string> kCreatures{{'r', "rat"},    {'t', "bat"},     {'f', "frog"},   {'h', "ghoul"},
                                             {'w', "warden"}, {'g', "gremlin"}, {'e', "beetle"}, {'s', "spider"},
                                             {'n', "ant"},    {'p', "penguin"}, {'o', "goat"}};

bool is_among(char letter, std::string_view letters) { return letters.find(letter) != std::string_view::npos; }
bool is_contestant(char letter) { return is_among(letter, kPlayers) || is_among(letter, kWildSlimes); }

std::vector<std::string> rows_of(const std::string& drawing) {
  std::vector<std::string> rows;
  for (const std::string_view line : lines_of(drawing)) {
    std::string row(line);
    std::erase(row, ' ');
    if (!row.empty()) rows.push_back(row);
  }
  return rows;
}

}  // namespace

Scene::Scene(const std::string& drawing, const Settings& settings, const std::string& walls) {
  Settings all{"storm.enabled=false", "showdown.enabled=false", "grace_ticks=1"};
  all.insert(all.end(), settings.begin(), settings.end());
  rules = preset_with("royale", all)->rules;

  content::MapSource source{.walls = {walls}};
  std::vector<std::string> rows = rows_of(drawing);
  // A battle of one would be over at once, so it gets a bystander, walled up below the drawing.
  if (std::ranges::count_if(drawing, is_contestant) < 2 && !rules->story.enabled) {
    const std::size_t width = rows.front().size();
    rows.emplace_back(width, '#');
    rows.push_back((std::ranges::any_of(drawing, is_contestant) ? "?" : "?#?") + std::string(width, '#'));
    rows.back().resize(width);
    if (!walls.empty()) source.walls.text += "\n" + std::string(width, '.') + "\n" + std::string(width, '.');
  }
  for (int y = 0; y < std::ssize(rows); ++y) {
    char height = '0';
    for (int x = 0; x < std::ssize(rows[y]); ++x) {
      const char c = rows[y][x];
      const bool is_body = is_contestant(c) || kCreatures.contains(c);
      const bool is_digit = c >= '0' && c <= '9';
      if (is_body) cast.emplace_back(c, sim::Point(x, y));
      if (!is_body) height = is_digit ? c : '0';
      source.ground.text += is_body || is_digit ? '.' : c;
      source.heights.text += height;
    }
    source.ground.text += '\n';
    source.heights.text += '\n';
  }
  layout = std::make_shared<sim::Layout>(content::read_drawn_map(source).layout);
}

Arena::Arena(const Scene& scene, std::uint64_t seed)
    : world(scene.rules, {scene.layout, scene.rules->terrain.slide_tiles}, {0, seed}, 0) {
  for (const auto& [letter, at] : scene.cast) {
    if (is_among(letter, kPlayers)) ids_[letter].push_back(add_player(world, sim::SeatId(kPlayers.find(letter)), at));
    if (is_among(letter, kWildSlimes)) ids_[letter].push_back(add_wild_slime(world, at));
  }
  for (const auto& [letter, at] : scene.cast) {
    if (!kCreatures.contains(letter)) continue;
    const auto species = std::ranges::find(world.rules->species, kCreatures.at(letter), &sim::Species::name);
    ids_[letter].push_back(add_creature(world, species - world.rules->species.begin(), at));
  }
  for (const sim::Point at : scene.layout->crates) world.terrain.set_crate(at, true);
  if (world.rules->guardians) {
    add_guardian(world, sim::SeatId{0});
    ids_['G'].push_back(world.players.rows.front().guardian);
  }
  brains_.emplace(world, sim::Seed{0, seed});
}

void Arena::tick(int count) {
  for (; count > 0; --count) {
    brains_->run(commands_, 1);
    commands_.clear();
    history_.insert(history_.end(), world.events.begin(), world.events.end());
  }
}

bool Arena::tick_until(const std::function<bool()>& is_done, int limit) {
  for (; limit > 0 && !is_done(); --limit) tick();
  return is_done();
}

void Arena::await_turn(char letter) { tick(body(letter).turn_at - world.now); }

void Arena::command(char player, sim::Command command) { commands_.push_back({record(player).seat, command}); }

std::vector<sim::Event> Arena::events(sim::EventKind kind) const {
  std::vector<sim::Event> found;
  std::ranges::copy_if(history_, std::back_inserter(found),
                       [&](const sim::Event& event) { return event.kind == kind; });
  return found;
}

std::string open_field(int width, int height, const std::vector<std::pair<char, sim::Point>>& cast) {
  std::string drawing;
  for (int y = 0; y < height; ++y) drawing += std::string(width, '.') + "\n";
  for (const auto& [letter, at] : cast) drawing[at.y * (width + 1) + at.x] = letter;
  return drawing;
}

}  // namespace slime::testing
