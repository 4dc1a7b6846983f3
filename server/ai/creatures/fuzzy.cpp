#include "server/ai/creatures/fuzzy.hpp"

#include <algorithm>

namespace slime::ai {

// "And" is the lesser of two truths, and "or" the greater.
Urges weigh(const Encounter& encounter) {
  const int far = std::clamp(encounter.distance, 0, 100);
  const int near = 100 - far;
  const int strong = std::clamp(encounter.health, 0, 100);
  const int weak = 100 - strong;
  const int dangerous = std::clamp(encounter.threat, 0, 100);
  const int harmless = 100 - dangerous;
  if (!encounter.is_enemy) return {.evade = std::max(near, dangerous), .carry_on = std::min(far, harmless)};
  return {.attack = std::max(std::min(near, strong), std::min(strong, harmless)),
          .evade = std::min(weak, std::max(near, dangerous)),
          .carry_on = std::min(far, std::max(weak, dangerous))};
}

sim::Mood choose_state(const Encounter& encounter, sim::Dice& dice) {
  const Urges urges = weigh(encounter);
  const int draw = dice.below(urges.attack + urges.evade + urges.carry_on);
  if (draw < urges.attack) return sim::Mood::Attack;
  return draw < urges.attack + urges.evade ? sim::Mood::Evade : sim::Mood::Goto;
}

}  // namespace slime::ai
