// The window. It shows a small canvas magnified, so a frame costs the same to draw at any resolution.
#pragma once

#include <SDL.h>

#include "client/sdl/art/image.hpp"
#include "client/sdl/shell/handle.hpp"

namespace slime::client {

class Window {
 public:
  // Starts SDL. Throws std::runtime_error if there is no display.
  Window(Point size, const Image& icon);

  // The size of canvas that suits the window as it is now.
  Point canvas_size() const;
  // From a mouse position, which on a high-DPI display is not in pixels.
  Point to_canvas(Point position) const;
  bool is_visible() const;
  int refresh_rate() const;
  void set_full_screen(bool is_on);
  void show(const Image& canvas);
  // After the graphics device has been reset.
  void forget_textures();

 private:
  using Texture = Handle<SDL_Texture, SDL_DestroyTexture>;

  struct Library {
    Library();
    ~Library() { SDL_Quit(); }
  };

  Point pixel_size() const;
  SDL_Texture* texture(Texture& kept, Point size, SDL_TextureAccess access);

  Library library_;
  Handle<SDL_Window, SDL_DestroyWindow> window_;
  Handle<SDL_Renderer, SDL_DestroyRenderer> renderer_;
  Texture canvas_;
  Texture magnified_;
  bool is_full_screen_ = false;
};

}  // namespace slime::client
