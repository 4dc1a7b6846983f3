// The whole client but for its window and its socket.
#pragma once

#include <spdlog/spdlog.h>

#include "client/sdl/draw/painter.hpp"
#include "tests/client/rig.hpp"

namespace slime::fuzz {

struct Desk : client::Rig {
  Desk() { spdlog::set_level(spdlog::level::off); }

  void wait(double seconds) {
    pass(seconds);
    app->page();
    app->take_sounds();
  }

  void draw() {
    static client::Painter painter;  // Its backdrop is slow to paint.
    painter.draw(*app, app->page());
  }
};

}  // namespace slime::fuzz
