// The duel panel: the two slimes, the three throws, the foe's tally, the beat, and the reveal.
#pragma once

#include "client/sdl/draw/kit.hpp"
#include "client/sdl/logic/app.hpp"

namespace slime::client {

// `app` is null unless the duel is the player's own.
void draw_duel(const Pen& pen, const Scene& scene, const Duel& duel, const App* app);

}  // namespace slime::client
