// The picture behind the menus, and the game's name and icon.
#pragma once

#include "client/sdl/draw/kit.hpp"

namespace slime::client {

Image paint_title_backdrop(Point size);
void draw_logo(const Pen& pen, Point top_middle);
Image paint_icon();

}  // namespace slime::client
