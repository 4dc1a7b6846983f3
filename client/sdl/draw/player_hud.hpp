// What lies over the world for somebody on a server, and not in a replay.
#pragma once

#include "client/sdl/draw/kit.hpp"
#include "client/sdl/logic/app.hpp"

namespace slime::client {

// The hotbar, warnings, hints, chat and ping.
void draw_session_facts(const Pen& pen, const App& app);

}  // namespace slime::client
