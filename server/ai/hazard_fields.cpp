#include "server/ai/hazard_fields.hpp"

namespace slime::ai {

using namespace sim;

namespace {

std::shared_ptr<const Field> field_to_surface(const Terrain& terrain, Surface surface) {
  std::vector<Point> goals;
  for_each_tile(terrain.bounds(), [&](Point at) {
    if (terrain[at].surface == surface) goals.push_back(at);
  });
  auto field = std::make_shared<Field>();
  field->flood(goals, terrain.bounds(), kHazardFieldSteps, [&](Point from, Way way) {
    return all_of(has(terrain[from].reach, way), terrain[from].surface != Surface::Fatal);
  });
  return field;
}

}  // namespace

void HazardFields::prepare_for(const Species& species, const Terrain& terrain) {
  const bool needs_brink = species.tactic == Tactic::Shove || species.tactic == Tactic::Charge;
  if (species.tactic == Tactic::Carry && !to_magma_) to_magma_ = field_to_surface(terrain, Surface::Magma);
  if (needs_brink && !to_brink_) to_brink_ = field_to_surface(terrain, Surface::Fatal);
}

}  // namespace slime::ai
