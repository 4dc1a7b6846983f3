// How a match ended, for everyone and for the player.
#pragma once

#include "client/sdl/draw/kit.hpp"
#include "client/sdl/logic/session.hpp"

namespace slime::client {

void draw_results(const Pen& pen, const Session& session, Rect panel);
// The secret table of the wild slime that eliminated the player, if one did.
void draw_beaten_by(const Pen& pen, const Scene& scene, Rect area);

}  // namespace slime::client
