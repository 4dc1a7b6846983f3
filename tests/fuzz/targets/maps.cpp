// A map file is refused with an InputError, or else it plays. An input with a '=' is drawn TOML. Any other is a Moving
// AI map, which its scenarios may follow.
#include "common/input_error.hpp"
#include "server/content/maps/moving_ai.hpp"
#include "server/sim/layout.hpp"
#include "tests/fuzz/targets/mutators.hpp"
#include "tests/fuzz/targets/play.hpp"

namespace slime::fuzz {
namespace {

bool is_drawn_toml(std::string_view input) { return input.find('=') != std::string_view::npos; }

std::shared_ptr<const content::Preset> load_moving_ai(std::string_view input) {
  const std::size_t scenarios = input.find("version");
  auto preset = content::load_preset("dungeon", {}, save_scratch("input.map", input.substr(0, scenarios)));
  if (scenarios != std::string_view::npos) {
    content::read_moving_ai_scenarios(save_scratch("input.scen", input.substr(scenarios)),
                                      preset->drawn_layout->tiles.bounds());
  }
  return preset;
}

bool run_map(std::string_view input) {
  std::shared_ptr<const content::Preset> preset;
  try {
    preset = is_drawn_toml(input) ? content::load_preset("royale", {}, save_scratch("input.toml", input))
                                  : load_moving_ai(input);
  } catch (const InputError&) {
    return false;
  }
  if (is_small(*preset)) play_checked(preset, std::hash<std::string_view>()(input));
  return true;
}

std::vector<std::string> map_seeds() {
  const std::string ground = R"(map.ground = '''
############
#S..**..C.S#
#...**.....#
#.#....^^..#
#..~~..^...#
#.......%..#
#S..X.....S#
############
'''
map.heights = '''
000000000000
000000011100
000000012100
000000000000
000000000000
001100000000
001200000000
000000000000
'''
map.walls = '''
............
..|.........
..L_........
.........|..
.........L..
............
............
............
'''
map.routes = [[1, 2, 6, 2, 6, 5]]
grace_ticks = 5
)";
  const std::string moving_ai =
      "type octile\nheight 5\nwidth 9\nmap\n.........\n..@@..T..\n..G...S..\n.WW...O..\n.........\n";
  return {ground + "species.warden.posts = [[6, 4]]\nspecies.goat.per_hundred = 50\nspecies.ant.per_hundred = 50\n",
          ground + "storm.delay_seconds = 1\nstorm.stage_seconds = 1\nspecies.gremlin.per_hundred = 200\n",
          ground + "story.enabled = true\nstory.level_seconds = 4\nspecies.penguin.posts = [[6, 2]]\n",
          "storm.delay_seconds = 0\nspecies.frog.per_hundred = 50\nmap.ground = '''\n.*..^..\n'''\n",
          moving_ai + "version 1\n0\tinput.map\t9\t5\t0\t0\t8\t0\t8\n",
          "\xEF\xBB\xBFType octile\r\nWidth 8\r\nHeight 2\r\nMap\r\n.....@..\r\n..t..@..\r\n"};
}

// Keeps each row's length.
void repaint_tile(std::string& input, sim::Dice& dice) {
  const std::size_t at = dice.below(input.size());
  const std::size_t start = input.rfind('\n', at) + 1;
  const std::string_view row = std::string_view(input).substr(start, input.find('\n', start) - start);
  for (const std::string_view tiles : {"....#*^~%SCX", "0001239", "..|_L", "...@TW"}) {
    if (at < start || row.find_first_not_of(tiles) != std::string_view::npos) continue;
    input[at] = tiles[dice.below(tiles.size())];
    return;
  }
}

void mutate_map(std::string& input, Mutation& mutation) {
  sim::Dice& dice = mutation.dice;
  if (input.empty() || dice.percent(40)) return mutation.mutate_bytes(input);
  if (is_drawn_toml(input) && dice.percent(30)) return mutate_rules(input, mutation);
  for (int i = 1 << dice.between(2, 6); i > 0; --i) repaint_tile(input, dice);
}

}  // namespace

Target maps_target() { return {"maps", run_map, map_seeds, mutate_map}; }

}  // namespace slime::fuzz
