// Draws whatever the app shows into an image. It needs no window, and changes nothing.
#pragma once

#include "client/sdl/draw/minimap.hpp"
#include "client/sdl/logic/app.hpp"

namespace slime::client {

class Painter {
 public:
  explicit Painter(Font::GlyphSource glyphs = {}) : font_(std::move(glyphs)) {}

  // The image has the size of the app's canvas, and lasts until the next call.
  const Image& draw(const App& app, const Page& page);

 private:
  void draw_title(const Pen& pen, const Page& page);
  void draw_match(const Pen& pen, const App& app, const Page& page);
  void draw_replay(const App& app, const Playback& playback);
  void draw_facts(const Pen& pen, const Scene& scene, Spot camera);

  Font font_;
  Image canvas_;
  Image backdrop_;
  Minimap minimap_;
};

}  // namespace slime::client
