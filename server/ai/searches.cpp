#include "server/ai/searches.hpp"

namespace slime::ai {

using namespace sim;

void Searches::prepare_for(const Species& species) {
  constexpr int kTilesPerSharedField = 1024;
  const Rect bounds = terrain_.bounds();
  if ((species.brain == Brain::Patroller || species.brain == Brain::Guardian) && !finder_) finder_.emplace(bounds);
  if (species.brain == Brain::Flooder) fields_.resize(4 + bounds.width() * bounds.height() / kTilesPerSharedField);
  hazards_.prepare_for(species, terrain_);
}

void Searches::spend(Tick now, int nodes) {
  nodes_spent_ = nodes_spent(now) + nodes;
  spending_at_ = now;
}

bool Searches::find_path(Tick now, Point start, Point goal, WayMask ways, std::vector<Point>& path) {
  if (nodes_spent(now) + kNodesPerPath > kNodesPerTick) return false;
  spend(now, finder_->find(terrain_, start, goal, ways, kNodesPerPath, path).nodes);
  return true;
}

const Field* Searches::field_to(Tick now, Point goal, Point hunter) {
  constexpr int kMostNodes = 2 * kChaseFieldSteps * (kChaseFieldSteps + 1) + 1;
  SharedField& shared = fields_[scramble(goal.y * kMaxSide + goal.x) % fields_.size()];
  const bool is_current = shared.goal == goal && shared.terrain_version == terrain_.version();
  if (is_current && shared.field[hunter] != Field::kFar) return &shared.field;
  if (nodes_spent(now) + kMostNodes > kNodesPerTick) return nullptr;
  if (!is_current) {
    shared.goal = goal;
    shared.terrain_version = terrain_.version();
    const Rect area = Rect::around(goal, kChaseFieldSteps, kChaseFieldSteps).clipped_to(terrain_.bounds());
    shared.field.start({&goal, 1}, area, kChaseFieldSteps);
  }
  const auto can_walk = [&](Point from, Way way) {
    // The last step is a blow, which needs no more than an open side.
    return has(terrain_[from].safe, way) || (from + way == goal && terrain_.is_open(goal, opposite(way)));
  };
  spend(now, shared.field.spread(can_walk, hunter));
  return &shared.field;
}

}  // namespace slime::ai
