#include "client/sdl/shell/window.hpp"

#include <stdexcept>
#include <string>

#include "client/sdl/logic/layout.hpp"

namespace slime::client {
namespace {

void require_sdl(bool has_worked) {
  if (!has_worked) throw std::runtime_error(std::string("cannot open a window: ") + SDL_GetError());
}

}  // namespace

Window::Library::Library() {
  SDL_SetHint(SDL_HINT_APP_NAME, "Slime Royale");
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");  // A duel does not wait for a second click.
  require_sdl(SDL_Init(SDL_INIT_VIDEO) == 0);
  // With no display, SDL falls back on a driver that shows nothing. That is right only when it was asked for.
  if (SDL_GetCurrentVideoDriver() == std::string_view("offscreen") && SDL_GetHint(SDL_HINT_VIDEODRIVER) == nullptr) {
    SDL_Quit();
    throw std::runtime_error("cannot open a window: there is no display.");
  }
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);  // The game is whole without it.
}

Window::Window(Point size, const Image& icon)
    : window_(SDL_CreateWindow("Slime Royale", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                               SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI)) {
  require_sdl(window_ != nullptr);
  renderer_.reset(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC | SDL_RENDERER_TARGETTEXTURE));
  require_sdl(renderer_ != nullptr);
  SDL_SetWindowMinimumSize(window_.get(), kLeastCanvas.x, kLeastCanvas.y);
  const Handle<SDL_Surface, SDL_FreeSurface> surface(SDL_CreateRGBSurfaceWithFormatFrom(
      const_cast<Color*>(icon.data()), icon.width(), icon.height(), 32, icon.width() * 4, SDL_PIXELFORMAT_ARGB8888));
  SDL_SetWindowIcon(window_.get(), surface.get());
}

Point Window::pixel_size() const {
  Point size;
  SDL_GetRendererOutputSize(renderer_.get(), &size.x, &size.y);
  return size;
}

Point Window::canvas_size() const { return fit_canvas(pixel_size()).canvas; }

Point Window::to_canvas(Point position) const {
  Point units;
  SDL_GetWindowSize(window_.get(), &units.x, &units.y);
  const Point pixels = pixel_size();
  return fit_canvas(pixels).to_canvas(position * pixels.x / std::max(1, units.x));
}

bool Window::is_visible() const {
  return (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) == 0;
}

int Window::refresh_rate() const {
  SDL_DisplayMode mode{};
  SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
  return mode.refresh_rate > 0 ? mode.refresh_rate : 60;
}

void Window::set_full_screen(bool is_on) {
  if (std::exchange(is_full_screen_, is_on) == is_on) return;
  SDL_SetWindowFullscreen(window_.get(), is_on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void Window::forget_textures() {
  canvas_.reset();
  magnified_.reset();
}

SDL_Texture* Window::texture(Texture& kept, Point size, SDL_TextureAccess access) {
  Point kept_size;
  if (kept) SDL_QueryTexture(kept.get(), nullptr, nullptr, &kept_size.x, &kept_size.y);
  if (kept_size == size) return kept.get();
  kept.reset(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGB888, access, size.x, size.y));
  require_sdl(kept != nullptr);
  SDL_SetTextureScaleMode(kept.get(), access == SDL_TEXTUREACCESS_TARGET ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
  return kept.get();
}

void Window::show(const Image& canvas) {
  SDL_Renderer* renderer = renderer_.get();
  const Rect area = fit_canvas(pixel_size()).area;
  SDL_Texture* picture = texture(canvas_, canvas.size(), SDL_TEXTUREACCESS_STREAMING);
  SDL_UpdateTexture(picture, nullptr, canvas.data(), canvas.width() * 4);
  if (area.w % canvas.width() != 0) {  // Magnified too far and smoothed back, its pixels stay sharp and even.
    SDL_Texture* magnified =
        texture(magnified_, canvas.size() * (area.w / canvas.width() + 1), SDL_TEXTUREACCESS_TARGET);
    SDL_SetRenderTarget(renderer, magnified);
    SDL_RenderCopy(renderer, std::exchange(picture, magnified), nullptr, nullptr);
    SDL_SetRenderTarget(renderer, nullptr);
  }
  const SDL_Rect target{area.x, area.y, area.w, area.h};
  SDL_RenderClear(renderer);
  SDL_RenderCopy(renderer, picture, nullptr, &target);
  SDL_RenderPresent(renderer);
}

}  // namespace slime::client
