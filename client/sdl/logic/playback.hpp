// A replay being watched. Its scene runs on the replay's own clock, so pausing stops every animation too.
#pragma once

#include <optional>

#include "client/sdl/logic/scene.hpp"
#include "proto/codec/replay_player.hpp"

namespace slime::client {

// How large the world is drawn. One of the two is 1.
struct Zoom {
  int in = 1;
  int out = 1;
};

// Whatever moves through the file throws codec::BadReplay or codec::BadSnapshot where it is damaged.
class Playback {
 public:
  explicit Playback(codec::ReplayFile file);

  void advance(double real_seconds);
  void toggle_pause();
  // Pauses, that many ticks on or back.
  void step(int ticks);
  void seek(double seconds);
  void change_speed(int notches);

  void follow(std::uint32_t body);
  // Players first, then the wild slimes.
  void follow_next();
  // Frees the camera, and keeps it moving that way.
  void pan(Point direction) { panning_ = direction; }
  void change_zoom(int notches);
  void toggle_overlay() { shows_overlay_ = !shows_overlay_; }

  const Scene& scene() const { return scene_; }
  Scene& scene() { return scene_; }
  double seconds() const { return seconds_; }
  double length() const { return scene_.seconds_of(player_.file().last_tick()); }
  std::uint32_t tick() const;
  bool is_complete() const { return player_.file().is_complete(); }
  bool is_paused() const { return is_paused_; }
  bool is_moving() const { return !is_paused_ || panning_ != Point{}; }
  double speed() const { return std::exp2(speed_notch_); }
  Zoom zoom() const { return {std::max(1, 1 + zoom_notch_), std::max(1, 1 - zoom_notch_)}; }
  Spot camera() const { return free_camera_.value_or(scene_.camera(seconds_)); }
  bool shows_overlay() const { return shows_overlay_; }
  // Once the end has been reached.
  const std::optional<v1::Results>& results() const { return results_; }

 private:
  void catch_up();
  void move_camera(double real_seconds);

  codec::ReplayPlayer player_;
  Scene scene_;
  std::optional<v1::Results> results_;
  double seconds_ = 0;
  bool is_paused_ = false;
  bool was_moving_ = false;
  int speed_notch_ = 0;
  int zoom_notch_ = 0;
  bool shows_overlay_ = false;
  std::uint32_t followed_ = 0;
  std::optional<Spot> free_camera_;
  Point panning_;
};

}  // namespace slime::client
