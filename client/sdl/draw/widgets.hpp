// Pages and their widgets.
#pragma once

#include "client/sdl/draw/kit.hpp"
#include "client/sdl/logic/app.hpp"

namespace slime::client {

// The panel, its title and its message.
void draw_page_frame(const Pen& pen, const Page& page);
void draw_widgets(const Pen& pen, const App& app, const Page& page);

}  // namespace slime::client
