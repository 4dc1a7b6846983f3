#include "server/sim/building.hpp"

#include <numeric>

#include "server/sim/meetings.hpp"

namespace slime::sim {
namespace {

// A change of level can bring contestants within reach of each other, and open or close a creature's moves.
void note_new_level(World& world, Point at) {
  world.touched_tiles.push_back(at);
  world.for_each_body_in(Rect::around(at, kMaxLeap, kMaxLeap), [&](BodyId id) {
    if (!world.bodies[id].is_contestant()) world.touch(id);
  });
  if (!world.is_free(at)) stir(world, world.occupant[at]);
}

void break_block(World& world, Point at, int index) {
  world.events.push_back({.kind = EventKind::BlockBroke, .at = at, .amount = world.terrain.blocks(at)[index].material});
  world.terrain.remove_block(at, index);
  note_new_level(world, at);
}

void crumble(World& world, Point at) {
  while (!world.terrain.blocks(at).empty()) break_block(world, at, 0);
}

int draw_material(World& world) {
  const std::vector<Material>& materials = world.rules->building.materials;
  const auto add_odds = [](int sum, const Material& material) { return sum + material.crate_odds; };
  int draw = world.dice.below(std::accumulate(materials.begin(), materials.end(), 0, add_odds));
  int index = 0;
  while (index + 1 < std::ssize(materials) && draw >= materials[index].crate_odds)
    draw -= materials[index++].crate_odds;
  return index;
}

}  // namespace

bool can_build(const World& world, BodyId id, Way way) {
  const Body& body = world.bodies[id];
  const Point at = body.at + way;
  const Footing& site = world.terrain[at];
  return world.rules->building.enabled && world.phase == Phase::Open && !body.in_grace &&
         world.terrain.is_open(body.at, way) && is_solid(world.terrain.layout().tiles[at].ground) &&
         (site.surface == Surface::Plain || site.surface == Surface::Ice) && world.is_free(at) &&
         world.storm.ring.contains(at) && site.level + 1 <= world.level_of(id) + kBuildLevelsAboveFeet &&
         std::ssize(world.terrain.blocks(at)) < kMaxPileBlocks;
}

void build(World& world, const Turn& turn) {
  Record& record = world.records[turn.body];
  if (turn.detail >= kMaxMaterials || record.blocks[turn.detail] == 0 || !can_build(world, turn.body, turn.way)) return;
  const Point at = world.bodies[turn.body].at + turn.way;
  --record.blocks[turn.detail];
  world.touch_self(turn.body);
  world.player_of(turn.body).noise_at = world.now;
  world.terrain.add_block(at, turn.detail);
  note_new_level(world, at);
  world.emit({.kind = EventKind::Built, .body = turn.body, .to = at, .amount = turn.detail});
}

void strike_block(World& world, BodyId striker, Point at) {
  const std::span<const Block> blocks = world.terrain.blocks(at);
  if (blocks.empty()) return;
  const int height = world.terrain.layout().tiles[at].height;
  const int index = std::clamp<int>(world.level_of(striker) - height, 0, std::ssize(blocks) - 1);
  world.terrain.damage_block(at, index);
  world.touched_tiles.push_back(at);
  if (blocks[index].damage >= world.rules->building.materials[blocks[index].material].durability) {
    break_block(world, at, index);
  }
}

void open_crate(World& world, BodyId id) {
  const Body& body = world.bodies[id];
  if (body.role != Role::Player) return;
  const int count = world.rules->building.crate_blocks;
  give_blocks(world, id, draw_material(world), count);
  world.terrain.set_crate(body.at, false);
  world.touched_tiles.push_back(body.at);
  world.emit({.kind = EventKind::CrateOpened, .body = id, .amount = count});
}

void give_blocks(World& world, BodyId id, int material, int count) {
  std::uint16_t& carried = world.records[id].blocks[material];
  carried = std::min(carried + count, world.rules->building.max_carried);
  world.touch_self(id);
}

void crumble_outside(World& world, const Ring& ring) {
  if (world.terrain.version() == 0) return;
  world.terrain.piles().for_each_in(world.terrain.bounds(), [&](Point at) {
    if (!ring.contains(at)) crumble(world, at);
  });
}

void crumble_all(World& world) {
  world.terrain.piles().for_each_in(world.terrain.bounds(), [&](Point at) { crumble(world, at); });
}

}  // namespace slime::sim
