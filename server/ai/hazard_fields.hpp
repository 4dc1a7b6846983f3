// The steps from each tile to the nearest hazard, for the animals that drive their prey into one.
#pragma once

#include <memory>

#include "server/sim/field.hpp"
#include "server/sim/terrain.hpp"

namespace slime::ai {

constexpr int kHazardFieldSteps = 12;

// Copies share what has been made.
class HazardFields {
 public:
  // Makes what the species' tactic needs, unless it is there already.
  void prepare_for(const sim::Species& species, const sim::Terrain& terrain);

  const sim::Field& to_magma() const { return *to_magma_; }
  const sim::Field& to_brink() const { return *to_brink_; }  // Ocean or cloud.

 private:
  std::shared_ptr<const sim::Field> to_magma_;
  std::shared_ptr<const sim::Field> to_brink_;
};

}  // namespace slime::ai
