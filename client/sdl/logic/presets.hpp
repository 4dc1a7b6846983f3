// What the practice menu offers. The private server knows the rules behind each name.
#pragma once

#include <array>
#include <string_view>

namespace slime::client {

struct PresetCard {
  std::string_view name;
  std::string_view theme;
  std::string_view mascot;  // A look.
  std::string_view blurb;
};

inline constexpr std::array<PresetCard, 11> kPresetCards{{
    {"royale", "meadow", "slime", "A hundred slimes and a closing storm."},
    {"classic", "meadow", "slime", "Sixteen slimes and no storm. Sit still, and they all come for you."},
    {"story", "air", "guardian", "Cross Earth, Fire, Ice and Air to their shrines, with a guardian at your side."},
    {"mega", "meadow", "slime", "Ten thousand slimes in one arena."},
    {"earth", "earth", "spider", "Hills and ledges, and spiders that swarm from every side."},
    {"fire", "fire", "ant", "Magma burns, and the ants will push you into it."},
    {"ice", "ice", "penguin", "You slide. The penguins do not, and the ocean is deep."},
    {"air", "air", "goat", "Climb the ledges. The goats want you back down in the clouds."},
    {"dungeon", "dungeon", "ghoul", "Rats, bats, frogs, ghouls and beetles. Learn how each one moves."},
    {"mansion", "mansion", "warden", "Thin walls, and wardens who listen for your steps."},
    {"siege", "siege", "gremlin", "Waves of gremlins. Build high, and build in steel."},
}};

}  // namespace slime::client
