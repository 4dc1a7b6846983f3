#pragma once

#include "client/sdl/draw/kit.hpp"
#include "client/sdl/logic/session.hpp"

namespace slime::client {

// The latest lines that fit, from the bottom of the area up.
void draw_chat(const Pen& pen, const Session& session, Rect area, double max_age_seconds);

}  // namespace slime::client
