#include "client/sdl/logic/playback.hpp"

#include <spdlog/spdlog.h>

namespace slime::client {
namespace {

constexpr int kSlowestNotch = -2;
constexpr int kFastestNotch = 4;
constexpr int kWidestZoomNotch = -2;
constexpr int kClosestZoomNotch = 1;
constexpr double kPanTilesPerSecond = 24;
constexpr double kLongestFrameSeconds = 0.25;

}  // namespace

Playback::Playback(codec::ReplayFile file) : player_(std::move(file)) { catch_up(); }

std::uint32_t Playback::tick() const {
  return std::min(static_cast<std::uint32_t>(seconds_ / scene_.seconds_of(1) + 1e-6), player_.file().last_tick());
}

void Playback::advance(double real_seconds) {
  // Time that passed while all was still does not count.
  real_seconds = std::exchange(was_moving_, is_moving()) ? std::min(real_seconds, kLongestFrameSeconds) : 0;
  move_camera(real_seconds);
  if (is_paused_) return;
  const double end = length() + kDuelLingerSeconds;
  seconds_ = std::min(seconds_ + real_seconds * speed(), end);
  is_paused_ = seconds_ == end;
  catch_up();
}

void Playback::catch_up() {
  while (const v1::ServerMessage* message = player_.next(tick())) {
    // Each snapshot is shown at its own time, so that a seek does not play all that it passed at once.
    std::uint64_t at_tick = message->has_keyframe() ? message->keyframe().tick() : tick();
    if (message->has_delta()) at_tick = scene_.mirror().tick() + 1ULL + message->delta().skipped_ticks();
    scene_.apply(*message, scene_.seconds_of(static_cast<double>(at_tick)));
    if (message->has_results()) results_ = message->results();
    if (message->has_keyframe()) scene_.watch(followed_, seconds_);
  }
  if (free_camera_ || scene_.mirror().find_body(followed_) != nullptr || scene_.duel(seconds_) != nullptr) return;
  followed_ = 0;
  follow_next();
}

void Playback::toggle_pause() {
  is_paused_ = !is_paused_;
  if (!is_paused_ && seconds_ >= length()) seek(0);
}

void Playback::step(int ticks) {
  is_paused_ = true;
  const double seconds = scene_.seconds_of(1. * tick() + ticks);
  if (ticks < 0) return seek(seconds);
  seconds_ = std::max(seconds_, std::min(seconds, length()));
  catch_up();
}

void Playback::seek(double seconds) {
  seconds_ = std::clamp(seconds, 0., length());
  results_.reset();
  player_.seek(tick());
  catch_up();
  scene_.take_sounds();
  spdlog::debug("replay at tick {}, with {} alive", tick(), scene_.mirror().status().alive());
}

void Playback::change_speed(int notches) {
  speed_notch_ = std::clamp(speed_notch_ + notches, kSlowestNotch, kFastestNotch);
}

void Playback::change_zoom(int notches) {
  zoom_notch_ = std::clamp(zoom_notch_ + notches, kWidestZoomNotch, kClosestZoomNotch);
}

void Playback::follow(std::uint32_t body) {
  free_camera_.reset();
  followed_ = body;
  scene_.watch(body, seconds_);
}

void Playback::follow_next() {
  // The least of these keys after the present one, or else the least of all.
  const auto key = [&](std::uint32_t id) { return std::pair(!scene_.is_player(id), id); };
  const auto order = [&](std::uint32_t id) { return std::pair(followed_ != 0 && key(id) <= key(followed_), key(id)); };
  std::uint32_t next = 0;
  for (const auto& [id, body] : scene_.mirror().bodies()) {
    if (scene_.is_contestant(body) && (next == 0 || order(id) < order(next))) next = id;
  }
  follow(next);
}

void Playback::move_camera(double real_seconds) {
  if (panning_ == Point{}) return;
  const codec::TileMap& tiles = scene_.mirror().tiles();
  const double distance = real_seconds * kPanTilesPerSecond * zoom().out / zoom().in;
  Spot spot = camera();
  spot.x = std::clamp(spot.x + panning_.x * distance, 0., 1. * tiles.width());
  spot.y = std::clamp(spot.y + panning_.y * distance, 0., 1. * tiles.height());
  follow(0);
  free_camera_ = spot;
}

}  // namespace slime::client
