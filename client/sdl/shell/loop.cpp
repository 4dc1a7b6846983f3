#include "client/sdl/shell/loop.hpp"

#include <spdlog/spdlog.h>

#include <chrono>

#include "client/sdl/draw/painter.hpp"
#include "client/sdl/draw/title.hpp"
#include "client/sdl/shell/desktop.hpp"
#include "client/sdl/shell/input.hpp"
#include "client/sdl/shell/speaker.hpp"
#include "client/sdl/shell/system_fonts.hpp"
#include "common/cpu_time.hpp"
#include "common/environment.hpp"
#include "common/input_error.hpp"
#include "common/words.hpp"
#include "proto/link/known_servers.hpp"

namespace slime::client {
namespace {

constexpr double kSlowFrameSeconds = 1. / 20;
constexpr double kUnseenFrameSeconds = 0.2;
constexpr double kStillFrameSeconds = 1;

// Logs what the frames of a moving picture cost: taking messages, and drawing. Showing them is the driver's work.
class FrameMeter {
 public:
  void add(std::chrono::duration<double, std::milli> cpu) {
    constexpr int kFramesToAReport = 120;
    total_ms_ += cpu.count();
    if (++frames_ % kFramesToAReport != 0) return;
    spdlog::debug("frame time: {:.3f} ms", std::exchange(total_ms_, 0) / kFramesToAReport);
  }

 private:
  double total_ms_ = 0;
  std::uint64_t frames_ = 0;
};

class Loop {
 public:
  Loop(App& app, Point window_size) : app_(app), window_(window_size, paint_icon()), input_(app, window_) {}

  // False once the user has closed the game.
  bool run_frame() {
    const bool had_events = take_events();
    frame_began_at_ = seconds();
    const std::chrono::nanoseconds cpu_before = thread_cpu_time();
    const bool was_moving = app_.pace() != Pace::Still;
    app_.resize(window_.canvas_size());
    app_.update(frame_began_at_);
    window_.set_full_screen(app_.settings().full_screen);
    speaker_.play(app_.take_sounds(), app_.settings().volume);
    if (window_.is_visible() && (had_events || was_moving || !has_drawn_)) {
      const Image& canvas = painter_.draw(app_, app_.page());
      if (app_.pace() == Pace::Full) meter_.add(thread_cpu_time() - cpu_before);
      window_.show(canvas);
      has_drawn_ = true;
    }
    return !is_closed_ && !app_.has_quit();
  }

 private:
  double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - started_at_).count();
  }

  double frame_seconds() const {
    if (app_.pace() == Pace::Still) return has_drawn_ ? kStillFrameSeconds : 0;
    if (!window_.is_visible()) return kUnseenFrameSeconds;
    // A little under the display's own period, so that where there is a vertical sync it sets the pace.
    return app_.pace() == Pace::Slow ? kSlowFrameSeconds : 0.95 / window_.refresh_rate();
  }

  // Sleeps until the next frame is due. An event brings that forward only where frames are rare.
  bool take_events() {
    bool had_events = false;
    while (true) {
      follow_typing();
      const double wait = had_events && app_.pace() != Pace::Full ? 0 : frame_began_at_ + frame_seconds() - seconds();
      SDL_Event event;
      if ((wait < 0.001 ? SDL_PollEvent(&event) : SDL_WaitEventTimeout(&event, static_cast<int>(wait * 1000))) == 0)
        return had_events;
      had_events = true;
      is_closed_ = is_closed_ || event.type == SDL_QUIT;
      input_.take(event);
    }
  }

  void follow_typing() {
    const bool is_typing = app_.is_typing();
    if (is_typing && SDL_IsTextInputActive() == SDL_FALSE) SDL_StartTextInput();
    if (!is_typing && SDL_IsTextInputActive() == SDL_TRUE) SDL_StopTextInput();
  }

  App& app_;
  Window window_;
  Input input_;
  Speaker speaker_;
  SystemFonts fonts_;
  Painter painter_{[this](char32_t character) { return fonts_.glyph(character); }};
  FrameMeter meter_;
  std::chrono::steady_clock::time_point started_at_ = std::chrono::steady_clock::now();
  double frame_began_at_ = 0;
  bool has_drawn_ = false;
  bool is_closed_ = false;
};

bool names_a_replay(const std::string& target) {
  return plain_word(target).ends_with(codec::kReplayExtension) || std::filesystem::is_regular_file(target);
}

}  // namespace

void run_client(const Launch& launch) {
  Desktop desktop;
  App app(desktop, user_config_folder() / "settings.toml", launch.connection);
  if (names_a_replay(launch.target)) {
    app.open_replay(launch.target);
  } else if (!launch.target.empty()) {
    app.join(launch.target);
  }
  if (launch.practice) app.practise(*launch.practice);
  Loop loop(app, launch.window_size);
  while (loop.run_frame()) {
    if (launch.practice && desktop.bad_practice_flags()) throw InputError(*desktop.bad_practice_flags());
  }
}

}  // namespace slime::client
