// Who is waiting, and for what.
#pragma once

#include "client/sdl/draw/kit.hpp"
#include "client/sdl/logic/session.hpp"

namespace slime::client {

void draw_lobby(const Pen& pen, const Session& session, Rect panel);

}  // namespace slime::client
