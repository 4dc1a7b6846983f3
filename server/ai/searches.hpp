// The searches that a world's creatures share, under one budget of nodes a tick. The budget counts work and not time,
// so a match stays the same on any machine, and a crowd of hunters cannot stall a tick.
#pragma once

#include <optional>
#include <vector>

#include "server/ai/hazard_fields.hpp"
#include "server/ai/path_finder.hpp"
#include "server/sim/field.hpp"
#include "server/sim/world.hpp"

namespace slime::ai {

constexpr int kNodesPerTick = 20'000;
constexpr int kNodesPerPath = 800;
constexpr int kChaseFieldSteps = 20;

class Searches {
 public:
  explicit Searches(const sim::Terrain& terrain, HazardFields hazards = {})
      : terrain_(terrain), hazards_(std::move(hazards)) {}

  // Makes what the species will need, so that no tick pays for it.
  void prepare_for(const sim::Species& species);

  // The budget is full again in each tick.
  int nodes_spent(sim::Tick now) const { return now == spending_at_ ? nodes_spent_ : 0; }

  // As PathFinder::find. False if this tick's budget is spent.
  bool find_path(sim::Tick now, sim::Point start, sim::Point goal, sim::WayMask ways, std::vector<sim::Point>& path);

  // Steps to a tile, shared by all that hunt there, and spread as far as the furthest of them. Null if this tick's
  // budget is spent.
  const sim::Field* field_to(sim::Tick now, sim::Point goal, sim::Point hunter);

  const HazardFields& hazards() const { return hazards_; }

 private:
  struct SharedField {
    std::optional<sim::Point> goal;
    std::uint32_t terrain_version = 0;
    sim::Field field;
  };

  void spend(sim::Tick now, int nodes);

  const sim::Terrain& terrain_;
  sim::Tick spending_at_ = -1;
  int nodes_spent_ = 0;
  std::optional<PathFinder> finder_;
  std::vector<SharedField> fields_;
  HazardFields hazards_;
};

}  // namespace slime::ai
