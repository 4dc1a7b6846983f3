#include "server/ai/hints.hpp"

namespace slime::ai {

Hint hint_about(sim::Tactic tactic) {
  constexpr std::array kByTactic{Hint::Strike, Hint::Surround, Hint::Carry, Hint::Shove, Hint::Charge};
  return kByTactic[static_cast<int>(tactic)];
}

std::string_view text_of(Hint hint) {
  switch (hint) {
    case Hint::Shrine: return "Find the shrine. I will be right behind you.";
    case Hint::Strike: return "You can strike a creature that stands beside you.";
    case Hint::Surround: return "They close in from every side. Keep moving, and never let them round you.";
    case Hint::Carry: return "Those will carry you into the magma. Step away the moment one takes hold.";
    case Hint::Shove: return "Nothing pushes those back. Never stand between one and the water.";
    case Hint::Charge: return "Those charge in straight lines. Step aside, and keep clear of the edges.";
    case Hint::Magma: return "Magma burns for as long as you stand in it.";
    case Hint::Ice: return "On ice you slide until it ends. Look where that is first.";
    case Hint::Build: return "You are hurt. A wall two blocks high will buy you time.";
    case Hint::Hurry: return "The light is going, and so is my strength. Hurry.";
    case Hint::SittingStill: return "Sit still, and the wild slimes will come for you.";
  }
  return "";
}

}  // namespace slime::ai
